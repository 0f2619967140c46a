<?php

declare(strict_types=1);

require_once __DIR__ . '/../library/library.inc';

// Picking heeds these, and no test inherits them from whoever runs it.
array_map('putenv', preg_grep('/^(CUDA|ROCR|HIP|GPU|ZE|ONEAPI)_/', array_keys(getenv())));

/** For use_cards(): an H100 that does nothing. */
const IDLE = ['utilization' => 0, 'decoder' => 0, 'memory_used' => 0];

/**
 * Idle H100s with these changes, and a folder for reservations that does not exist yet.
 *
 * @return array{array, string} the settings, and the stand-in NVML's folder
 */
function use_idle_cards(array ...$changes): array
{
    [$ini, $nvml] = use_cards(...array_map(fn ($card) => $card + IDLE, $changes));
    chmod($lock = temp_folder(), 01777);
    return [$ini + ['opencl.reservations' => "$lock/reservations"], $nvml];
}

/** The command line of a PHP that runs code with these functions, and with the local machine as $machine. */
function machine_command(string $code, array $ini): array
{
    $start = 'require ' . var_export(__FILE__, true) . '; $machine = OpenCL\Machine::local();';
    return [...php_command($ini), '-r', "$start\n$code"];
}

function run_on_machine(string $code, array $ini): string
{
    $result = run(machine_command($code, $ini));
    return $result['out'] . $result['err'];
}

/** The ids of a reservation's cards. */
function ids(?OpenCL\Reservation $reservation): string
{
    return $reservation ? implode(' ', array_map('slot_name', $reservation->cards)) : '(none)';
}

function slot_name(OpenCL\Card $card): string
{
    return $card->id . ($card->partition ? "/{$card->partition->name}" : '');
}

function variables(array $environment): string
{
    return urldecode(http_build_query($environment, '', ' ')) ?: '(no variable)';
}

/** Prints the candidates under some inherited variables, as in "A=1 B=2", and the variables of the first. */
function show_inherited(string $inherited, mixed ...$filter): void
{
    $pairs = preg_split('/ (?=[A-Z_]+=)/', $inherited, flags: PREG_SPLIT_NO_EMPTY);
    array_map('putenv', $pairs);
    $cards = OpenCL\Machine::local()->candidates(...$filter);
    echo $inherited ?: 'nothing', $filter ? ' ' . json_encode($filter) : '', ': ';
    echo implode(' ', array_map('slot_name', $cards)) ?: '(none)', "\n";
    echo $cards ? '    ' . variables($cards[0]->environment) . "\n" : '';
    array_map(fn ($pair) => putenv(strtok($pair, '=')), $pairs);
}

/** How many entries of the folder count, among reservations or among waiters. */
function count_entries(array $ini, bool $waiting): int
{
    $counts = fn ($path) => ($file = @fopen($path, 'r')) && !flock($file, LOCK_SH | LOCK_NB)
        && (json_decode(stream_get_contents($file))->waiting ?? null) === $waiting;
    return count(array_filter(glob("{$ini['opencl.reservations']}/*"), $counts));
}

/** @return array{resource, resource, resource, int} the process, its input, its output and its pid */
function start(array $command): array
{
    $process = proc_open($command, [['pipe', 'r'], ['pipe', 'w'], ['redirect', 1]], $pipes);
    register_shutdown_function(fn () => is_resource($process) && proc_terminate($process, 9));
    return [$process, $pipes[0], $pipes[1], proc_get_status($process)['pid']];
}
