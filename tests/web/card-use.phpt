--TEST--
A tile and a card's page show its activity, partitions, reservations, processes and events
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';
require PROJECT_ROOT . '/lib/autoload.php';

use OpenCL\Machine;
use OpenCL\Web\{Access, Dashboard, Request};

$noon = 1780315200;
$part = fn (int $place, string $name, int $used) => [
    'kind' => 'mig', 'name' => $name, 'uuid' => "MIG-$place", 'memory' => 20 << 30, 'memory_used' => $used << 30,
    'memory_free' => 20 - $used << 30, 'utilization' => $place === 0 ? 0.5 : null,
];
$event = fn (int $hours, string $card, string $health, string $message)
    => ['time' => $noon - $hours * 3600, 'card' => $card, 'kind' => 'health', 'health' => $health, 'message' => $message];
$machine = Machine::fromArray(['platforms' => [], 'devices' => [], 'findings' => [], 'cards' => [[
    'id' => 'split',
    'partitions' => [$part(0, '3g.20gb', 5), $part(1, '4g.20gb', 0)],
    'reservations' => [
        ['partition' => 'MIG-0', 'since' => $noon, 'user' => 'render', 'pid' => 7],
        ['partition' => 'MIG-1', 'memory' => 2 << 30, 'since' => $noon],
        ['partition' => 'MIG-1', 'memory' => 4 << 30, 'since' => $noon],
    ],
    'status' => ['state' => 'ok', 'health' => 'ok', 'activity' => 'underused', 'tensor_utilization' => 0.04, 'processes' => [
        ['pid' => 7, 'partition' => 0, 'job' => '7322', 'started_at' => $noon - 60],
        ['pid' => 8, 'partition' => 1, 'pod' => '0b9d2f6c-5c1e-4f0a-9d55-3c1f2e8a7b64', 'unit' => 'ollama.service'],
    ]],
], ['id' => 'plain', 'status' => ['state' => 'ok'], 'reservations' => [['since' => $noon]]]], 'events' => [
    $event(10, 'split', 'critical', 'It fell off the bus.'),
    $event(9, 'another', 'warning', 'It is hot.'),
    $event(8, 'split', 'ok', 'It is <well> again.'),
]]);
$get = fn (string $query) => (new Dashboard($machine, Access::everyone()))->handle(new Request('GET', "/?$query"))->body;

echo implode("\n", texts('<footer>(.*?)</footer>', $get(''))), "\n\n";
$page = $get('view=device&id=split');
echo implode("\n", texts('<section class="status.*?(<h2>.*?</h2>)', $page)), "\n";
echo implode("\n", texts('(<p class="activity.*?</ul>)', $page)), "\n";
echo texts('(<dt>Tensor.*?</dd>)', $page)[0], "\n";
echo implode("\n", texts('(<tr.*?</tr>)', $page)), "\n\n";
echo texts('<section class="log.*?>(.*?)</section>', $get('view=device&id=plain'))[0], "\n";
?>
--EXPECT--
Throttling not reported Underused Larger batches, faster input or sharing the card usually help. 3g.20gb · 50% 5 GiB / 20 GiB 4g.20gb 0 B / 20 GiB 3g.20gb reserved by render (pid 7) since 2026-06-01 12:00:00 UTC 2 GiB of 4g.20gb reserved since 2026-06-01 12:00:00 UTC 1 more reservation
Throttling not reported Reserved since 2026-06-01 12:00:00 UTC

The whole card, with its 2 partitions
Underused The card has work, but little of it is in use. Larger batches, faster input or sharing the card usually help. 3g.20gb reserved by render (pid 7) since 2026-06-01 12:00:00 UTC 2 GiB of 4g.20gb reserved since 2026-06-01 12:00:00 UTC 4 GiB of 4g.20gb reserved since 2026-06-01 12:00:00 UTC
Tensor cores 4%
Partition Kind Load Memory Free Processes Identity Environment of a job
3g.20gb mig 50% 5 GiB / 20 GiB 15 GiB 7 MIG-0 not reported
4g.20gb mig not reported 0 B / 20 GiB 20 GiB 8 MIG-1 not reported
User Command PID Job Pod Unit Started Partition Load Memory
not reported not reported 7 7322 not reported not reported 2026-06-01 11:59:00 UTC 3g.20gb not reported not reported
not reported not reported 8 not reported 0b9d2f6c ollama.service not reported 4g.20gb not reported not reported
When Health Event
2026-06-01 04:00:00 UTC ok It is <well> again.
2026-06-01 02:00:00 UTC critical It fell off the bus.

No events were saved with this machine.
