<?php

// Workers that reserve whole cards, several cards and shares of one, while they are killed at random. They witness
// each other through files of their own: a marker for each card while they have it.

declare(strict_types=1);

require_once __DIR__ . '/jobs.inc';
require_once __DIR__ . '/../support/monitor.inc';

const WHOLE_GIB = 79;

function work(OpenCL\Machine $machine, string $folder, int $seed): never
{
    $log = fn (string $file, string $text) => file_put_contents("$folder/$file", $text, FILE_APPEND);
    for (mt_srand($seed);;) {
        [$cards, $gib] = [[1, 1, 1, 2, 3][mt_rand(0, 4)], [WHOLE_GIB, WHOLE_GIB, 20, 50][mt_rand(0, 3)]];
        $reservation = $machine->reserve($gib * GIB, $cards, wait: 120, shared: $gib < WHOLE_GIB);
        count($reservation->cards ?? []) === $cards || $log('faults', "no $cards cards within 120 s\n");
        $markers = array_map(fn ($card) => "$folder/held/$card->id." . getmypid() . ".$gib", $reservation->cards);
        array_map('touch', $markers);
        usleep(mt_rand(0, 2000));
        foreach ($reservation->cards as $card) {
            $others = array_map(fn ($path) => explode('.', basename($path)), glob("$folder/held/$card->id.*"));
            $alive = array_filter($others, fn ($marker) => !file_exists("$folder/killed/$marker[1]"));
            array_sum(array_column($alive, 2)) <= WHOLE_GIB || $log('faults', json_encode($alive) . "\n");
        }
        array_map('unlink', $markers);
        $reservation->release();
        $log('count', '.');
    }
}

/** @return array{reservations: int, kills: int, faults: list<string>, free: int, files: int} */
function stress(int $workerCount, int $cardCount, int $reservations, int $seed): array
{
    mt_srand($seed);
    [$ini] = use_idle_cards(...array_fill(0, $cardCount, []));
    $nodes = array_map(fn ($minor) => "dev/nvidia$minor", ['ctl', ...range(0, $cardCount - 1)]);
    file_tree(array_fill_keys($nodes, ''), $ini['opencl.system_root']);
    $monitor = new OpenCL\Tests\Monitor($ini['opencl.system_root'], ['interval' => 1]);
    $folder = file_tree(['count' => '', 'faults' => '', 'held/.keep' => '', 'killed/.keep' => '']);
    $code = 'require ' . var_export(__FILE__, true) . '; work($machine, ' . var_export($folder, true) . ', %d);';
    $output = [1 => ['file', "$folder/faults", 'a']];
    $start = fn () => proc_open(machine_command(sprintf($code, mt_rand()), $ini), $output, $pipes);
    $kill = function ($worker) use ($folder): void {
        touch("$folder/killed/" . proc_get_status($worker)['pid']);
        proc_terminate($worker, 9);
        proc_close($worker);
    };
    $count = fn (): int => strlen(file_get_contents("$folder/count"));

    $workers = array_map($start, range(1, $workerCount));
    for ($kills = 0; $count() < $reservations && !file_get_contents("$folder/faults"); $kills++) {
        $before = $count();
        wait_until(fn () => $count() >= $before + 20 || file_get_contents("$folder/faults"), 150);
        // Most workers wait, so every other kill seeks one that holds a card.
        $holds = fn ($worker) => $kills % 2 && glob("$folder/held/*." . proc_get_status($worker)['pid'] . '.*');
        $victim = array_rand(array_filter($workers, $holds) ?: $workers);
        $kill($workers[$victim]);
        $workers[$victim] = $start();
    }
    array_map($kill, $workers);
    return [
        'reservations' => $count(),
        'kills' => $kills,
        'faults' => file("$folder/faults", FILE_IGNORE_NEW_LINES),
        'free' => (int) run_on_machine("echo count(\$machine->reserve(cards: $cardCount)->cards ?? []);", $ini),
        'files' => count(glob("{$ini['opencl.reservations']}/*")),
    ];
}
