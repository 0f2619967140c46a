--TEST--
Whatever another user leaves in the folder breaks nothing, and costs no card that it does not name
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/../fuzz/reservations.inc';

$refused = fuzz_reservations(seed: 25, rounds: 200);
echo is_numeric($refused) && $refused > 0 && $refused < 200 ? 'some entries count, and some do not' : $refused;
?>
--EXPECT--
some entries count, and some do not
