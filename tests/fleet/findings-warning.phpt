--TEST--
Each warning reaches check, the health route, the metrics and an alert, and its twin raises nothing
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

follow_findings('warning');
?>
--EXPECT--
card_hot: check exits 1, route 200 [card_hot], metrics warning [card_hot]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardHot
card_throttled: check exits 1, route 200 [card_throttled], metrics warning [card_throttled]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardThrottled
memory_repair_pending: check exits 1, route 200 [memory_repair_pending], metrics warning [memory_repair_pending]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardWarning
pcie_link_narrow: check exits 1, route 200 [pcie_link_narrow], metrics warning [pcie_link_narrow]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardWarning
nvlink_down: check exits 1, route 200 [nvlink_down], metrics warning [nvlink_down], Xid errors 0
  twin: check exits 0, route 200 [], metrics ok [], Xid errors 0
  alerts: OpenCLCardWarning
sensors_denied: check exits 1, route 200 [sensors_denied], metrics warning [sensors_denied]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardWarning OpenCLCardUnwatched
no_kernel_driver: check exits 1, route 200 [no_kernel_driver], metrics warning [no_kernel_driver]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardWarning OpenCLCardUnwatched
nvml_missing: check exits 1, route 200 [nvml_missing], metrics warning [nvml_missing]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardWarning OpenCLCardUnwatched
device_rights_lost: check exits 1, route 200 [device_rights_lost], metrics warning [device_rights_lost]
  twin: check exits 0, route 200 [], metrics ok [], Xid errors 0
  alerts: OpenCLCardWarning OpenCLCardUnwatched
xid_warning: check exits 1, route 200 [xid_warning], metrics warning [xid_warning], Xid errors 1
  twin: check exits 0, route 200 [], metrics ok [], Xid errors 0
  alerts: OpenCLCardWarning
drain_needed: check exits 1, route 200 [drain_needed], metrics warning [drain_needed]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardWarning
fabric_not_ready: check exits 1, route 200 [fabric_not_ready], metrics warning [fabric_not_ready]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardWarning
memory_spares_low: check exits 1, route 200 [memory_spares_low], metrics warning [memory_spares_low]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardWarning
inforom_damaged: check exits 1, route 200 [inforom_damaged], metrics warning [inforom_damaged], Xid errors 0
  twin: check exits 0, route 200 [], metrics ok [], Xid errors 0
  alerts: OpenCLCardWarning
memory_hot: check exits 1, route 200 [memory_hot], metrics warning [memory_hot]
  twin: check exits 0, route 200 [], metrics ok []
  alerts: OpenCLCardWarning
pcie_replays: check exits 1, route 200 [pcie_replays], metrics warning [pcie_replays], Xid errors 0
  twin: check exits 0, route 200 [], metrics ok [], Xid errors 0
  alerts: OpenCLCardWarning
nvlink_errors: check exits 1, route 200 [nvlink_errors], metrics warning [nvlink_errors], Xid errors 0
  twin: check exits 0, route 200 [], metrics ok [], Xid errors 0
  alerts: OpenCLCardWarning
