<?php

// Times the metrics with a monitor and a hung OpenCL driver, and on machines of the usual size and of ten times that.

declare(strict_types=1);

use OpenCL\Machine;
use OpenCL\Metrics\Exporter;

require __DIR__ . '/site.inc';
require_once __DIR__ . '/../lib/autoload.php';

$machine = h100_machine(array_fill(0, 8, []));
$monitor = start_monitor($machine);
install_driver($machine['env']['OCL_ICD_VENDORS'], 'hung', 'hang-on-load');
$ways = [
    'php-opencl metrics' => fn () => php_opencl($machine, 'metrics')['out'],
    'the first /metrics' => fn (object $server) => $server->get('/metrics')['body'],
];
foreach ($ways as $name => $read) {
    $server = serve($machine);
    $seconds = seconds(function () use ($read, $server, $name) {
        $text = $read($server);
        substr_count($text, "\nopencl_card_power_watts{") === 8 && str_contains($text, 'code="driver_timeout"')
            || throw new RuntimeException("$name lacks the cards or the finding");
    });
    row("$name with a hung driver (against 2 s)", duration($seconds), $seconds / 2, 1);
}
unset($server, $monitor);

/** Each card has a device, a finding and ten processes of different users. */
function machine_with(int $count): Machine
{
    $inventory = ['platforms' => [['id' => 'cuda']]];
    $processes = array_map(fn ($pid) => ['pid' => $pid, 'user' => "user$pid", 'memory_used' => 1 << 30], range(1, 10));
    foreach (range(1, $count) as $id) {
        $inventory['cards'][] = ['id' => "card$id", 'status' => ['state' => 'ok', 'processes' => $processes]];
        $inventory['devices'][] = ['info' => ['id' => "device$id"], 'platform' => 'cuda', 'card' => "card$id"];
        $inventory['findings'][] = ['code' => 'card_hot', 'severity' => 'warning', 'subject' => "card$id"];
    }
    return Machine::fromArray($inventory);
}

$timer = fn (Machine $machine) => fn () => seconds(fn () => Exporter::text($machine));
[$usual, $large] = in_turns(5, [$timer(machine_with(200)), $timer(machine_with(2000))]);
row('the metrics of 2,000 cards (against ten times those of 200)', duration($large), $large / $usual / 10, 1.5);
