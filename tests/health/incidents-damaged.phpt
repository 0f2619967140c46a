--TEST--
A damaged file of incidents or events is a finding, and is set aside until someone removes it
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/incidents.inc';

$server = new OpenCL\Tests\GpuServer();
$server->start();
$server->xid(79);
$server->monitor->stop();
$sound = file_get_contents("$server->file.incidents");
foreach (['empty' => '', 'cut' => substr($sound, 0, -9), 'a bit changed' => substr_replace($sound, ~$sound[90], 90, 1)] as $label => $bytes) {
    file_put_contents("$server->file.incidents", $bytes);
    $server->expect($label, 'pci-01-00-0 ok, incidents_damaged');
}
file_put_contents("$server->file.events", 'no log');
$server->start();
show_as('set aside', file_get_contents("$server->file.incidents.damaged") === $bytes, file_get_contents("$server->file.events.damaged"));
foreach ([1, 2] as $turn) {
    $subject = $server->read('echo cl_diagnose(true, false)[0]["subject"];');
    echo "$subject\n";
    unlink($server->root . $subject);
}
$server->expect('both removed', 'pci-01-00-0 ok');
?>
--EXPECT--
empty: pci-01-00-0 ok, incidents_damaged
cut: pci-01-00-0 ok, incidents_damaged
a bit changed: pci-01-00-0 ok, incidents_damaged
set aside: true "no log"
/run/php-opencl/monitor.incidents.damaged
/run/php-opencl/monitor.events.damaged
both removed: pci-01-00-0 ok
