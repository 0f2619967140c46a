<?php

// What tests observe of processes, and the faults of the system that they play.

declare(strict_types=1);

/** The environment that preloads shim.c with these of its variables. */
function shim(array $variables): array
{
    // The extension too, or PHP's RTLD_DEEPBIND would bind it straight to libc.
    $libraries = [getenv('LD_PRELOAD'), compile_library(__DIR__ . '/shim.c'), extension_file()];
    return $variables + ['LD_PRELOAD' => trim(implode(' ', $libraries))];
}

/** A file that any user's driver may log its process ids to. */
function pid_log(): string
{
    chmod($file = file_tree(['pids' => '']) . '/pids', 0666);
    return $file;
}

function logged_pids(string $file): array
{
    return array_map('intval', file($file));
}

/** The fields of /proc/PID/stat from the state on, or null once the process is gone. */
function process_stat(int $pid): ?array
{
    $stat = @file_get_contents("/proc/$pid/stat");
    return $stat ? explode(' ', substr($stat, strrpos($stat, ')') + 2)) : null;
}

function is_running(int $pid): bool
{
    return (process_stat($pid)[0] ?? 'Z') !== 'Z';
}

function parent_of(int $pid): int
{
    return (int) (process_stat($pid)[1] ?? 0);
}

/** Zombies included. */
function children_of(int $parent): array
{
    $pids = array_map(fn ($path) => (int) basename($path), glob('/proc/[0-9]*'));
    return array_values(array_filter($pids, fn ($pid) => parent_of($pid) === $parent));
}

function send_signal(int $pid, string $name): void
{
    // The parent of a process that is gone reads as 0, which is our own group, and an orphan's is init.
    $pid > 1 || throw new LogicException("$pid is no process that this test started");
    run(['sh', '-c', 'kill -s "$0" "$1"', $name, (string) $pid]);
}

/** Runs code like run_php(), in a PHP that may open only 100 files. Returns its standard output. */
function run_with_few_descriptors(string $code, array $ini = []): string
{
    $folder = var_export(__DIR__, true);
    $code = "require $folder . '/harness.inc'; require $folder . '/processes.inc';\n$code";
    return run(['sh', '-c', 'ulimit -n 100 && exec "$@"', 'sh', ...php_command($ini), '-r', $code])['out'];
}

/** Opens files until no descriptor is left. They are free again once the result is dropped. */
function use_up_descriptors(): array
{
    $files = [];
    while ($file = @fopen('/dev/null', 'r')) {
        $files[] = $file;
    }
    return $files;
}

/** What a driver would change in this process. */
function process_state(): array
{
    preg_match_all('/^(Threads|SigBlk|SigIgn|SigCgt):.*/m', file_get_contents('/proc/self/status'), $status);
    preg_match_all('~/\S+\.so\S*$~m', file_get_contents('/proc/self/maps'), $libraries);
    return [
        'status' => $status[0],
        'libraries' => array_values(array_unique($libraries[0])),
        'descriptors' => scandir('/proc/self/fd'),
        'children' => children_of(getmypid()),
    ];
}

/** For SKIPIF: valgrind and AddressSanitizer have mappings, signals and memory of their own. */
function require_plain_process(): void
{
    getenv('SKIP_PERF_SENSITIVE') && exit('skip a memory checker changes what this test observes');
}

/**
 * For SKIPIF: valgrind does not start with shim(), runs no setuid program, lacks pidfd_open(), renames and slows each
 * process, and keeps the limit on open files to itself.
 */
function require_no_valgrind(): void
{
    getenv('UNDER_VALGRIND') && exit('skip valgrind cannot play this fault');
}
