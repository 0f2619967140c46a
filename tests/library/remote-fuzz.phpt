--TEST--
Whatever a remote machine answers is shown or refused, with no other error
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/../fuzz/remote.inc';

$counts = fuzz_remote(seed: 1, rounds: 80);
show_as('some were read, and some refused', $counts['read'] > 8, $counts['refused'] > 8);
?>
--EXPECT--
some were read, and some refused: true true
