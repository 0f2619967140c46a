--TEST--
The metrics carry a card's verdict, reason, partitions and findings
--FILE--
<?php
require __DIR__ . '/samples.inc';

$text = metrics_of_card([
    'hardware' => ['index' => 0, 'driver_version' => '580.10'],
    'assigned' => false,
    'partitions' => [
        ['kind' => 'mig', 'name' => '1g.10gb', 'uuid' => 'MIG-1', 'memory' => 10 << 30],
        ['kind' => 'mig', 'name' => '1g.10gb'],
    ],
    'status' => ['state' => 'lost', 'reason' => 'off_the_bus', 'health' => 'critical', 'xid_errors' => 2],
], [
    ['code' => 'card_lost', 'severity' => 'error', 'subject' => 'a', 'fix' => "# Then:\nreboot \"now\""],
    ['code' => 'monitor_ignored', 'severity' => 'warning', 'subject' => '/run/monitor'],
]);
echo preg_replace('/^(#.*|opencl_card_state.* 0)\n/m', '', $text);
show_as('not in the docs', undocumented($text));
?>
--EXPECT--
opencl_host_info 1
opencl_host_timestamp_seconds 1700000000.5
opencl_card_info{card="a"} 1
opencl_card_hardware_info{card="a",driver_version="580.10",index="0"} 1
opencl_card_devices{card="a"} 0
opencl_card_assigned{card="a"} 0
opencl_card_partitions{card="a"} 2
opencl_card_partition_info{card="a",partition="0",kind="mig",name="1g.10gb",uuid="MIG-1"} 1
opencl_card_partition_info{card="a",partition="1",kind="mig",name="1g.10gb"} 1
opencl_card_partition_memory_bytes{card="a",partition="0"} 10737418240
opencl_card_state{card="a",state="lost"} 1
opencl_card_reason_info{card="a",reason="off_the_bus"} 1
opencl_card_health{card="a",health="ok"} 0
opencl_card_health{card="a",health="warning"} 0
opencl_card_health{card="a",health="critical"} 1
opencl_card_health{card="a",health="unknown"} 0
opencl_card_xid_errors_total{card="a"} 2
opencl_card_reservations{card="a"} 0
opencl_findings{severity="error"} 1
opencl_findings{severity="warning"} 1
opencl_findings{severity="info"} 0
opencl_finding_info{code="card_lost",severity="error",subject="a"} 1
opencl_finding_info{code="monitor_ignored",severity="warning",subject="/run/monitor"} 1
opencl_finding_fix_info{code="card_lost",severity="error",subject="a",fix="# Then:\nreboot \"now\""} 1
opencl_card_finding_info{card="a",code="card_lost",severity="error"} 1
not in the docs: []
