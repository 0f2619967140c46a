--TEST--
A note fails no health route, and no check that has a card to judge, and raises an alert only where a card is no longer watched
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../web/servers.inc';
require_programs('promtool');
?>
--FILE--
<?php
require __DIR__ . '/findings.inc';

follow_findings('ok', 'unknown');
?>
--EXPECT--
card_asleep: check exits 0, route 200 [card_asleep], metrics unknown [card_asleep]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: none
card_not_assigned: check exits 3, route 200 [card_not_assigned], metrics unknown [card_not_assigned]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardUnwatched
card_passed_through: check exits 0, route 200 [card_passed_through], metrics unknown [card_passed_through]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: none
no_sensors: check exits 0, route 200 [no_sensors], metrics unknown [no_sensors]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardUnwatched
power_capped: check exits 0, route 200 [power_capped], metrics ok [power_capped]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: none
xid_program: check exits 0, route 200 [xid_program], metrics ok [xid_program], Xid errors 1
  twin: check exits 0, route 200 [], metrics ok [], Xid errors 0
  alerts: none
compute_prohibited: check exits 0, route 200 [compute_prohibited], metrics ok [compute_prohibited]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: none
card_held_idle: check exits 0, route 200 [card_held_idle], metrics ok [card_held_idle], Xid errors 0
  twin: check exits 0, route 200 [], metrics ok [], Xid errors 0
  alerts: none
mig_xids_unseen: check exits 0, route 200 [mig_xids_unseen], metrics ok [mig_xids_unseen], Xid errors 0
  twin: check exits 0, route 200 [], metrics ok [], Xid errors 0
  alerts: none
persistence_off: check exits 0, route 200 [persistence_off], metrics ok [persistence_off]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: none
