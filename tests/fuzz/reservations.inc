<?php

// Fills the folder of reservations with whatever another user could leave there, and reserves beside it.
// Usage: php -n -d extension=opencl.so tests/fuzz/reservations.inc SECONDS [SEED]

declare(strict_types=1);

require_once __DIR__ . '/../jobs/jobs.inc';

const ODD_JSON = ['null', 'true', '0', '-1', '1.5', '1e17', '1e308', '-1e308', '1e999', '""', '"x"', '[]', '[1]', '{}'];

/** No text names the second card, so that must always be free. */
const ODD_SLOTS = ['pci-01-00-0', 'pci-01-00-0', "pci-01-00-0/\e<b>", 'pci-01-00-0/', '0', '', '/'];

function any_of(array $values): mixed
{
    return $values[array_rand($values)];
}

function odd_entry(): string
{
    $value = fn (string $usual) => mt_rand(0, 3) ? $usual : any_of(ODD_JSON);
    $slot = fn () => json_encode(any_of(ODD_SLOTS)) . ':' . $value('8e10');
    $values = array_map($value, ['1', any_of(['true', 'false']), '1e9', '7', "{{$slot()},{$slot()}}"]);
    $text = vsprintf('{"since":%s,"waiting":%s,"memory":%s,"pid":%s,"slots":%s}', $values);
    $damage = any_of(['', "\xFF", str_repeat('[', 70000)]);
    return mt_rand(0, 9) ? $text : substr_replace($text, $damage, mt_rand(0, 60), 1);
}

/** @return resource|bool what must stay open for the file to stay as it is */
function plant(string $path, string $outside): mixed
{
    return match (mt_rand(0, 7)) {
        0 => symlink(any_of(["$outside/precious", "$outside/missing", $outside, $path]), $path),
        1 => mkdir($path),
        2 => link("$outside/pipe", $path),
        3 => (bool) file_put_contents($path, odd_entry()),
        default => fwrite($file = fopen($path, 'x'), odd_entry()) && flock($file, LOCK_EX) ? $file : false,
    };
}

/** @return int in how many rounds an entry kept the first card */
function reserve_among_odd_files(OpenCL\Machine $machine, int $seed, int $rounds): int
{
    mt_srand($seed);
    set_error_handler(fn ($level, $text) => error_reporting() & $level ? throw new ErrorException($text) : true);
    mkdir($folder = ini_get('opencl.reservations'));
    run(['mkfifo', ($outside = file_tree(['precious' => 'text'])) . '/pipe']);
    for ($round = $refused = 0; $round < $rounds; $round++) {
        $paths = array_map(fn ($n) => sprintf(any_of(['%s/%016d', '%s/%016x', '%s/f%d']), $folder, $n), [17, 42, 99]);
        $planted = array_map(fn ($path) => plant($path, $outside), $paths);
        json_encode(array_map(fn ($card) => $card->reservations(), $machine->refresh()->cards()), JSON_THROW_ON_ERROR);
        $both = $machine->reserve(GIB, cards: 2, shared: true);
        $both === null ? $refused++ : $both->release();
        ($machine->reserve() ?? throw new RuntimeException("Seed $seed, round $round: a card is lost"))->release();
        array_map(fn ($path) => @unlink($path) || @rmdir($path), $paths);
    }
    if (count(glob("$outside/*")) !== 2 || file_get_contents("$outside/precious") !== 'text') {
        throw new RuntimeException("Seed $seed: a file outside the folder has changed");
    }
    return $refused;
}

/** @return string the number that reserve_among_odd_files() gave in a process of its own, or what went wrong */
function fuzz_reservations(int $seed, int $rounds): string
{
    [$ini] = use_idle_cards([], []);
    $code = 'require ' . var_export(__FILE__, true) . "; echo reserve_among_odd_files(\$machine, $seed, $rounds);";
    return run_on_machine($code, $ini + ['opencl.processes' => 1, 'opencl.status_max_age' => 600]);
}

if (realpath($_SERVER['argv'][0]) === __FILE__) {
    for ($end = time() + (int) $argv[1], $seed = (int) ($argv[2] ?? 1), $rounds = 0; time() < $end; $rounds += 2000) {
        is_numeric($result = fuzz_reservations($seed++, 2000)) || throw new RuntimeException($result);
    }
    echo "reservations: $rounds rounds\n";
}
