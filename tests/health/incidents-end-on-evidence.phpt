--TEST--
An Xid ends with a reset or a new start of the driver, and only one that needs no reset with time
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/processes.inc';
require_no_valgrind();
?>
--FILE--
<?php

require __DIR__ . '/incidents.inc';
require_once __DIR__ . '/../support/processes.inc';

$server = new OpenCL\Tests\GpuServer();
[$ill, $well] = ['pci-01-00-0 critical, xid_hardware', 'pci-01-00-0 ok'];
$server->start();
$server->xid(119);
$server->monitor->stop();
$server->change(['energy' => 99000000]);
$server->expect('more energy used', $ill);
$server->change(['energy' => 0]);
$server->expect('a counter that reads 0', $ill);
$server->change(['energy' => 5000]);
$server->expect('the counter began anew', $well);
$server->start();
$server->change(['energy' => 99000000]);
$server->restart();
$server->expect('and has since passed its old value', $well);

$server->monitor->stop();
$server->change(['persistence' => 0]);
$server->start();
$server->xid(120);
$server->monitor->stop();
$server->change(['energy' => 5000]);
$server->expect('without persistence mode that shows nothing', $ill);
$server->change(['persistence' => 1]);
$server->expect('nor once that is on', $ill);
$link = "$server->root/sys/bus/pci/devices/0000:01:00.0/driver";
symlink(readlink($link), "$link.new");
rename("$link.new", $link);
$server->expect('the driver was bound anew', $well);

$server->start();
$server->change(['field_230' => 1]);
$server->xid(119);
$server->expect('the card asks for a reset', 'pci-01-00-0 critical, reset_needed, xid_hardware');
$server->change(['field_230' => 0]);
$server->expect('and no longer does', $well);

$server->change(['nvlinks' => '000000000000000000', 'mig' => ['3g.40gb 42949672960 0 60']]);
$server->restart();
$server->expect('MIG has switched the links off', $well);

$server->xid(95, 94);
$server->monitor->stop();
$server->expect('today', "$ill, xid_warning");
$day = file_tree(['day' => str_repeat(' ', 25 * 3600)]) . '/day';
foreach (shim(['SHIM_CLOCK' => $day]) as $name => $value) {
    putenv("$name=$value");
}
$server->expect('tomorrow', $ill);
?>
--EXPECT--
more energy used: pci-01-00-0 critical, xid_hardware
a counter that reads 0: pci-01-00-0 critical, xid_hardware
the counter began anew: pci-01-00-0 ok
and has since passed its old value: pci-01-00-0 ok
without persistence mode that shows nothing: pci-01-00-0 critical, xid_hardware
nor once that is on: pci-01-00-0 critical, xid_hardware
the driver was bound anew: pci-01-00-0 ok
the card asks for a reset: pci-01-00-0 critical, reset_needed, xid_hardware
and no longer does: pci-01-00-0 ok
MIG has switched the links off: pci-01-00-0 ok
today: pci-01-00-0 critical, xid_hardware, xid_warning
tomorrow: pci-01-00-0 critical, xid_hardware
