--TEST--
check --expect is critical with fewer cards, even none
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/../library/library.inc';

[$first, $second] = [saved_card('a', ['health' => 'ok'] + NO_FIGURES), saved_card('b', ['health' => 'ok'] + NO_FIGURES)];
show_check('more', [$first, $second], options: '--expect 1');
show_check('as many', [$first, $second], options: '--expect 2');
show_check('fewer', [$first], options: '--expect=2');
show_check('none', [], options: '--expect=2');

$hidden = saved_card('c', ['state' => 'unsupported', 'reason' => 'not_assigned', 'health' => 'unknown'] + NO_FIGURES);
show_check("beside another container's", [$first, $hidden], options: '--expect=1');
show_check('which does not count', [$first, $hidden], options: '--expect=2');
show_check('and alone shows nothing', [$hidden]);
?>
--EXPECT--
more: exit 0
GPU OK - 2 healthy cards | cards=2;;1:;0
as many: exit 0
GPU OK - 2 healthy cards | cards=2;;2:;0
fewer: exit 2
GPU CRITICAL - Found 1 of 2 expected cards. | cards=1;;2:;0
Found 1 of 2 expected cards.
none: exit 2
GPU CRITICAL - Found 0 of 2 expected cards. | cards=0;;2:;0
Found 0 of 2 expected cards.
beside another container's: exit 0
GPU OK - 1 healthy card, 1 asleep or without figures | cards=1;;1:;0
which does not count: exit 2
GPU CRITICAL - Found 1 of 2 expected cards. | cards=1;;2:;0
Found 1 of 2 expected cards.
and alone shows nothing: exit 3
GPU UNKNOWN - The driver shows none of the cards to this container or service. | cards=0;;;0
The driver shows none of the cards to this container or service.
