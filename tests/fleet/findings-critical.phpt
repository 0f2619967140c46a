--TEST--
Each critical finding reaches check, the health route, the metrics and an alert, and its twin raises nothing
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

follow_findings('critical');
?>
--EXPECT--
card_lost: check exits 2, route 503 [card_lost], metrics critical [card_lost]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardLost
card_unresponsive: check exits 2, route 503 [card_unresponsive], metrics critical [card_unresponsive]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardLost
nvml_mismatch: check exits 2, route 503 [nvml_mismatch], metrics critical [nvml_mismatch]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardCritical OpenCLCardUnwatched
ecc_uncorrected: check exits 2, route 503 [ecc_uncorrected], metrics critical [ecc_uncorrected]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardEccErrors
memory_repair_failed: check exits 2, route 503 [memory_repair_failed], metrics critical [memory_repair_failed]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardCritical
xid_hardware: check exits 2, route 503 [xid_hardware], metrics critical [xid_hardware], Xid errors 1
  twin: check exits 0, route 200 [], metrics ok [], Xid errors 0
  alerts: OpenCLCardCritical
reset_needed: check exits 2, route 503 [reset_needed], metrics critical [reset_needed]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardCritical
fabric_failed: check exits 2, route 503 [fabric_failed], metrics critical [fabric_failed]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardCritical
