--TEST--
An Xid and a link that went down count for every reader, whatever becomes of the monitor
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/incidents.inc';

$server = new OpenCL\Tests\GpuServer();
$server->start();
$server->xid(119, 94, 13);
$server->change(['nvlinks' => '111111111111111100']);
$ill = 'pci-01-00-0 critical, xid_hardware, xid_warning, nvlink_down, xid_program';
$server->expect('watched', $ill);
$server->expect('a reader of fresher figures', $ill, ['opencl.status_max_age' => 0]);
$server->restart();
$server->expect('restarted', $ill);

remove_tree(dirname($server->file));
wait_until(fn () => is_file("$server->file.incidents") && is_file("$server->file.events"));
$server->restart(9);
$server->expect('its folder deleted, then killed and restarted', $ill);
$server->monitor->stop();
$server->expect('stopped', $ill);

$server->change(['nvlinks' => '111111111111111111']);
$server->expect('the links are back', 'pci-01-00-0 critical, xid_hardware, xid_warning, xid_program');
$server->boot('second');
$server->expect('rebooted', 'pci-01-00-0 ok');
$server->start();
$server->expect('and watched again', 'pci-01-00-0 ok');
?>
--EXPECT--
watched: pci-01-00-0 critical, xid_hardware, xid_warning, nvlink_down, xid_program
a reader of fresher figures: pci-01-00-0 critical, xid_hardware, xid_warning, nvlink_down, xid_program
restarted: pci-01-00-0 critical, xid_hardware, xid_warning, nvlink_down, xid_program
its folder deleted, then killed and restarted: pci-01-00-0 critical, xid_hardware, xid_warning, nvlink_down, xid_program
stopped: pci-01-00-0 critical, xid_hardware, xid_warning, nvlink_down, xid_program
the links are back: pci-01-00-0 critical, xid_hardware, xid_warning, xid_program
rebooted: pci-01-00-0 ok
and watched again: pci-01-00-0 ok
