--TEST--
A saved or simulated machine reserves in memory, and never waits
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

$saved = saved_machine([saved_card('first'), saved_card('second', ['compute_mode' => 'exclusive'])]);
$machine = OpenCL\Machine::fromArray($saved);
$first = $machine->reserve();
echo ids($first), ': ', variables($first->environment), "\n";
echo 'shared, on a card in exclusive mode: ', ids($machine->reserve(GIB, shared: true)), "\n";
echo 'again: ', ids($machine->reserve(GIB, wait: INF, shared: true)), "\n";
echo 'on another copy: ', ids(OpenCL\Machine::fromArray($saved)->reserve()), "\n";
show_as('shown', array_map(fn ($card) => array_column($card->reservations(), 'memory'), $machine->cards()));
$first->release();
show_candidates('after a release', $machine);
show_as('shown', array_map(fn ($card) => array_column($card->reservations(), 'memory'), $machine->cards()));

$demo = OpenCL\Machine::demo();
$taken = ids($demo->reserve());
show_as('a newer demo passes over it', $taken !== '(none)' && $taken !== ids($demo->refresh()->reserve()));
?>
--EXPECT--
first: CUDA_VISIBLE_DEVICES=GPU-8b04d5e3775d298e78455efc5ca404d5
shared, on a card in exclusive mode: second
again: (none)
on another copy: first
shown: [[null],[1073741824]]
after a release: first
shown: [[],[1073741824]]
a newer demo passes over it: true
