--TEST--
A card that is critical, out of reach, held or beyond any variable is not picked
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

$mig = ['hardware' => ['partition_mode' => 'MIG']];
$cards = [
    saved_card('healthy'),
    saved_card('critical', ['health' => 'critical']),
    saved_card('lost, in a file of 1.0.0', ['state' => 'lost'] + NO_FIGURES),
    saved_card('not assigned', [], ['assigned' => false]),
    saved_card('passed through', ['state' => 'unsupported', 'reason' => 'passed_through'] + NO_FIGURES),
    saved_card('MIG without instances', [], $mig + ['environment' => []]),
    saved_card('seen as one MIG instance', [], $mig + ['environment' => ['CUDA_VISIBLE_DEVICES' => 'MIG-1']]),
    saved_card('prohibited', ['compute_mode' => 'prohibited']),
    saved_card('exclusive and idle', ['compute_mode' => 'exclusive', 'memory_used' => 4 << 20]),
    saved_card('exclusive with memory in use', ['compute_mode' => 'exclusive', 'memory_used' => 500 << 20]),
    saved_card('exclusive with a process', ['compute_mode' => 'exclusive', 'processes' => [['pid' => 7]]]),
    saved_card('reserved when it was saved', [], ['reservations' => [['since' => 1.8e9]]]),
    saved_card('the only card, with no variable', [], ['environment' => []]),
];
foreach ($cards as $card) {
    echo $card['id'], ': ', OpenCL\Machine::fromArray(saved_machine([$card]))->pick() ? 'offered' : 'left out', "\n";
}
$machine = OpenCL\Machine::fromArray(saved_machine([end($cards), saved_card('other', [], ['environment' => []])]));
show_as('two with no variable', picked: $machine->pick(), reserved: $machine->reserve(), listed: count($machine->candidates()));
$fixture = OpenCL\Machine::fromArray(saved_machine([['id' => 'first'], ['id' => 'second']]));
show_as('a fixture that does not tell', picked: $fixture->pick()?->id, reserved: ids($fixture->reserve()));
?>
--EXPECT--
healthy: offered
critical: left out
lost, in a file of 1.0.0: left out
not assigned: left out
passed through: left out
MIG without instances: left out
seen as one MIG instance: offered
prohibited: left out
exclusive and idle: offered
exclusive with memory in use: left out
exclusive with a process: left out
reserved when it was saved: left out
the only card, with no variable: offered
two with no variable: picked=null reserved=null listed=2
a fixture that does not tell: picked="first" reserved="first"
