<?php

// The monitor and its readers on stand-in cards: while a sensor hangs, and from 8 to 256 cards. In the second part,
// each ratio is the cost of a card against that at 8 cards.

declare(strict_types=1);

require __DIR__ . '/monitor.inc';

const LEEWAY = 1.5;

/** @return array{OpenCL\Tests\Monitor, array, string, array} the monitor, a reader's settings, NVML's folder, the cards */
function start_machine(int $count): array
{
    $addresses = array_map(fn ($card) => sprintf('%04x:%02x:00.0', $card >> 8, $card & 0xFF), range(1, $count));
    $nvml = use_nvml($cards = array_fill_keys($addresses, []), ['quiet' => 1]);
    $root = file_tree(array_merge(...array_map('nvidia_card', $addresses)));
    $file = in_memory_folder() . '/monitor';
    $monitor = new OpenCL\Tests\Monitor($root, ['file' => $file, 'interval' => 1]);
    await_probe($ini = ['opencl.system_root' => $root, 'opencl.monitor' => $file]);
    return [$monitor, $ini, $nvml, $cards];
}

/** The seconds of each of a reader's calls. */
function read_times(array $ini, int $calls, float $pause): array
{
    return json_decode(run_php("cl_get_cards(true, false);
        for (\$times = []; count(\$times) < $calls; \$times[] = (hrtime(true) - \$start) / 1e9) {
            usleep((int) ($pause * 1e6));
            \$start = hrtime(true);
            cl_get_cards(true, false);
        }
        show(\$times);", $ini), flags: JSON_THROW_ON_ERROR);
}

use_drivers();
[$monitor, $ini, $nvml, $cards] = start_machine(8);
update_nvml($nvml, ['0000:03:00.0' => ['power' => 'hang']] + $cards, ['quiet' => 1]);
$slowest = max(read_times($ini, 1000, 0.02));
count(array_keys(nvml_log($nvml), 'hang begins')) > 1 || throw new RuntimeException('the sensor did not hang');
row('the slowest of 1,000 calls while a sensor hangs, in ms', duration($slowest), $slowest * 1e3, 5);

$costs = [];
foreach ([8, 80, 256] as $count) {
    [$monitor, $ini] = start_machine($count);
    $costs["the monitor's CPU each second"][$count] = cpu_share($monitor->pid, function () use ($ini, $count, &$costs) {
        $costs['a call that finds a new sample'][$count] = median(read_times($ini, 19, 1.05));
    });
    $costs["the monitor's own memory"][$count] = own_memory($monitor->pid);
}
foreach ($costs as $label => $byCount) {
    foreach ($byCount as $count => $cost) {
        $figure = str_contains($label, 'memory') ? sprintf('%.2f MB', $cost / 1e6) : duration($cost);
        row("$label, $count cards", $figure, $cost / $count / ($byCount[8] / 8), $count > 8 ? LEEWAY : null);
    }
}
