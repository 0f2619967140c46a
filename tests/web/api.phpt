--TEST--
The API gives the inventory, or only what polling needs
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';

$server = serve(h100_machine([[], ['handle' => NVML_LOST]], ['crash-on-load']));
$inventory = $server->json('/api.php');
show_as('type', $server->get('/api.php')['headers']['content-type']);
show_as('keys of the inventory', array_keys($inventory));
show_as('devices', count($inventory['devices']));
show_as('power', $inventory['cards'][0]['status']['power']);

$report = $server->json('/api.php?view=%20STATUS%0A');
show_as('keys of the status', array_keys($report));
show_as('time is now', abs($report['time'] - time()) < 600);
show_as('finding codes', $report['finding_codes']);
show_as('keys of a card', array_keys($report['cards'][0]));
foreach ($report['cards'] as ['id' => $id, 'status' => $status]) {
    show_as("state and load of $id", $status['state'], $status['utilization']);
}
?>
--EXPECT--
type: "application/json"
keys of the inventory: ["host","time","version","simulated","platforms","devices","cards","findings","events","sampling"]
devices: 2
power: 412.5
keys of the status: ["time","cards","finding_codes","notice"]
time is now: true
finding codes: ["driver_crashed","card_lost"]
keys of a card: ["id","status"]
state and load of pci-01-00-0: "ok" 0.87
state and load of pci-02-00-0: "lost" null
