<?php

// What the benchmarks of the monitor share.

declare(strict_types=1);

require_once __DIR__ . '/measure.inc';
require_once __DIR__ . '/../tests/monitor/machine.inc';

/** A folder in memory, as /run is. */
function in_memory_folder(): string
{
    mkdir($folder = '/dev/shm/opencl-bench-' . getmypid() . '-' . hrtime(true), 0755);
    register_shutdown_function('register_shutdown_function', fn () => remove_tree($folder));
    return $folder;
}

/** Waits out the probe with which a monitor starts, whose children are not part of its running cost. */
function await_probe(array $ini): void
{
    echo run_php('wait_until(fn () => cl_get_sampling()["probe_duration"]);', $ini);
}

/** The share of one core that a process and its descendants use while the callback runs. */
function cpu_share(int $pid, callable $meanwhile): float
{
    $files = glob('/proc/{' . implode(',', [$pid, ...descendants_of($pid)]) . '}/task/*/schedstat', GLOB_BRACE);
    $nanoseconds = fn () => array_sum(array_map(fn ($file) => (int) file_get_contents($file), $files));
    $before = $nanoseconds();
    $seconds = seconds($meanwhile);
    return ($nanoseconds() - $before) / 1e9 / $seconds;
}

/** The resident bytes that are their own, of a process and its descendants. */
function own_memory(int $pid): int
{
    $own = fn ($pid) => 1024 * (int) explode('RssAnon:', file_get_contents("/proc/$pid/status"))[1];
    return array_sum(array_map($own, [$pid, ...descendants_of($pid)]));
}
