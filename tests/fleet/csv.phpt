--TEST--
The fleet's table is exported as CSV, with the filter applied
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../web/servers.inc';
require_programs('prometheus', 'promtool');
?>
--FILE--
<?php
require __DIR__ . '/samples.inc';

$prometheus = prometheus_with(troubled_fleet());
$dashboard = dashboard_of($prometheus);

['headers' => $headers, 'body' => $csv] = $dashboard->get('/api.php?view=fleet&format=csv&q=rack12');
echo "type: {$headers['content-type']}\ndisposition: {$headers['content-disposition']}\n";
echo str_replace("\r\n", "⏎\n", $csv);
echo "the problems of hosts:\n";
echo implode("\n", preg_grep('/^[^,]*,,/', explode("\r\n", $dashboard->get('/?api=fleet&format=csv&show=problems')['body']))), "\n";
$keys = array_keys($dashboard->json('/api.php?view=fleet')['cards'][0]);
echo 'the same keys as the JSON: ', json_encode(strtok($csv, "\r") === implode(',', $keys)), "\n";
?>
--EXPECTF--
type: text/csv; charset=utf-8; header=present
disposition: attachment; filename="fleet.csv"
host,id,name,vendor,architecture,driver_version,state,reason,health,finding_codes,age,utilization,memory_used,memory_free,memory_total,temperature,power,power_limit,ecc_errors,throttle_reasons,activity,pci_address,uuid⏎
gpu-node-rack12-017.example.com:8420,pci-01-00-0,NVIDIA H100,NVIDIA,Hopper,'580.10,ok,,ok,,%d,0.5,32212254720,52613349376,85899345920,86,400,700,0,,,0000:01:00.0,⏎
gpu-node-rack12-017.example.com:8420,pci-02-00-0,"'=HYPERLINK(""x""),<b>",NVIDIA,Hopper,'580.178.04,asleep,,unknown,,%d,,,,,,,,,,,0000:02:00.0,⏎
gpu-node-rack12-018.example.com:8420,pci-01-00-0,NVIDIA H100,NVIDIA,Hopper,'580.178.04,ok,,warning,card_hot card_throttled,%d,0.99,32212254720,53687091200,85899345920,86,400,700,0,hardware_slowdown power_cap thermal,,0000:01:00.0,⏎
gpu-node-rack12-018.example.com:8420,pci-02-00-0,NVIDIA H100,NVIDIA,Hopper,'580.178.04,ok,,critical,ecc_uncorrected,%d,0,32212254720,53687091200,85899345920,60,400,700,7,,,0000:02:00.0,⏎
gpu-node-rack12-018.example.com:8420,,,,,,up,,critical,driver_crashed,%d,,,,,,,,,,,,⏎
the problems of hosts:
10.0.0.5:8420,,,,,,down,,critical,host_down,,,,,,,,,,,,,
died,,,,,,down,,critical,host_down,,,,,,,,,,,,,
gpu-node-rack12-018.example.com:8420,,,,,,up,,critical,driver_crashed,%d,,,,,,,,,,,,
textfile,,,,,,stale,,warning,figures_stale,%d,,,,,,,,,,,,
unwatched,,,,,,up,,warning,monitor_down,%d,,,,,,,,,,,,
the same keys as the JSON: true
