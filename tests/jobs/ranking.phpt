--TEST--
candidates() puts the discrete, the healthy and the idle card first, and then the one with more free memory
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

$machine = OpenCL\Machine::fromArray(saved_machine([
    saved_card('integrated', [], ['specs' => ['unified_memory' => true]]),
    saved_card('hot', ['health' => 'warning']),
    saved_card('asleep', ['state' => 'asleep'] + NO_FIGURES, ['specs' => ['memory' => 24 * GIB]]),
    saved_card('no-memory', ['state' => 'unsupported'] + NO_FIGURES, ['specs' => ['memory' => null]]),
    saved_card('busy', ['utilization' => 0.9]),
    saved_card('encoding', ['encoder_utilization' => 0.8]),
    saved_card('19-gib-free', ['utilization' => 0.1, 'memory_used' => 59 * GIB, 'memory_free' => 19 * GIB]),
    saved_card('60-gib-used', ['utilization' => 0.1, 'memory_used' => 60 * GIB]),
    saved_card('amd', ['utilization' => 0.3], ['specs' => ['vendor' => 'AMD', 'architecture' => 'CDNA 3']]),
]));
putenv('CUDA_VISIBLE_DEVICES=');
show_candidates('any, whatever this process inherits', $machine);
show_candidates('20 GiB', $machine, minFreeMemory: 20 * GIB);
show_candidates('25 GiB', $machine, minFreeMemory: 25 * GIB);
show_candidates('vendor', $machine, vendor: ' amd');
show_candidates('architecture', $machine, architecture: 'cdna3');
show_as('picked', $machine->pick()->id);
show_as('picked for 81 GiB', $machine->pick(minFreeMemory: 81 * GIB));
show_error(fn () => $machine->pick(-1));
?>
--EXPECT--
any, whatever this process inherits: 60-gib-used 19-gib-free amd encoding busy asleep no-memory hot integrated
20 GiB: 60-gib-used amd encoding busy asleep hot integrated
25 GiB: amd encoding busy hot integrated
vendor: amd
architecture: amd
picked: "60-gib-used"
picked for 81 GiB: null
ValueError: minFreeMemory must be a number of bytes, 0 or more
