--TEST--
Workers that are killed at random never overfill a card, and lose none
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/stress.inc';

show(...array_slice(stress(workerCount: 8, cardCount: 3, reservations: 120, seed: 1), 2));
?>
--EXPECT--
faults=[] free=3 files=1
