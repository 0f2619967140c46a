--TEST--
fake() builds a card from situations and keys, and refuses a typo
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/library.inc';

use OpenCL\Machine;

$machine = Machine::fake([
    'busy',
    'small' => ['name' => 'NVIDIA L4', 'memory' => 24 * GIB, 'utilization' => 0.2],
    'radeon' => ['Hot ', 'full', 'vendor' => 'AMD', 'processes' => [['pid' => 7, 'user' => 'www-data']]],
    ['lost', 'hot'],
]);
foreach ($machine->cards() as $card) {
    $status = $card->status;
    show_as($card->id, $status->health, $status->utilization, $status->memoryFree, array_keys($card->environment), array_column($card->findings(), 'code'));
}
show_as('verdict', $machine->health()->summary);
show_as('picked', $machine->pick()->id, $machine->pick(30 * GIB)->id);
show_as('refresh() is fresher', $machine->refresh()->cards()[0]->status->sampledAt > $machine->cards()[0]->status->sampledAt);
show_as('no card', Machine::fake([])->health()->state);

$one = Machine::fake();
$reservation = $one->reserve();
show_as('reserved, and then none', count($reservation->cards), $one->refresh()->reserve());

foreach ([
    ['hoot'],
    [['temprature' => 80]],
    [['memoryUsed' => 1]],
    ['a' => ['processes' => [['pid' => 1, 'usr' => 'x']]]],
    [['health' => 'critcal']],
    [['power' => 'much']],
    [[['hot']]],
    [['utilization' => 50]],
    ['idle', 'pci-01-00-0' => 'hot'],
] as $cards) {
    show_error(fn () => Machine::fake($cards));
}
$code = 'require $argv[1]; echo OpenCL\Machine::fake(["hot"])->health()->state->value, "\n";';
echo 'without the extension: ', run([PHP_BINARY, '-n', '-r', $code, PROJECT_ROOT . '/lib/autoload.php'])['out'];
?>
--EXPECT--
pci-01-00-0: "ok" 0.98 42949672960 ["CUDA_VISIBLE_DEVICES"] []
small: "ok" 0.2 25769803776 ["CUDA_VISIBLE_DEVICES"] []
radeon: "warning" 0.0 0 ["ROCR_VISIBLE_DEVICES"] ["card_hot"]
pci-04-00-0: "critical" null null ["CUDA_VISIBLE_DEVICES"] ["card_lost"]
verdict: "Simulated machine: no figure is real. pci-04-00-0: The NVIDIA H100 80GB HBM3 has fallen off the bus. [card_lost] (1 more problem)"
picked: "small" "pci-01-00-0"
refresh() is fresher: true
no card: "unknown"
reserved, and then none: 1 null
ValueError: Fake card 0: unknown situation "hoot"; there are: idle, busy, full, hot, lost
ValueError: Fake card 0: unknown key "temprature"; the nearest is "temperature"
ValueError: Fake card 0: unknown key "memoryUsed"; the nearest is "memory_used"
ValueError: Fake card a: unknown key "usr"; the nearest is "user"
ValueError: Fake card 0: unknown word "critcal"
ValueError: Fake card 0: cards[0].status.power must be a number, not text
ValueError: Fake card 0: unknown situation "array"; there are: idle, busy, full, hot, lost
ValueError: Fake card 0: utilization is a share from 0 to 1, not 50
ValueError: Two fake cards are "pci-01-00-0"
without the extension: warning
