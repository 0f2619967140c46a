--TEST--
The log has each change of health once, outlasts a reboot, and is not flushed by a program that fails in a loop
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/incidents.inc';

$began = microtime(true);
$server = new OpenCL\Tests\GpuServer(env: ['STATE_DIRECTORY' => temp_folder()]);
$server->showEvents();
$server->start();
$server->change(['temperature' => 88]);
$server->expect('hot', 'pci-01-00-0 warning, card_hot');
$server->restart(9);
$server->change(['temperature' => 60]);
$server->expect('cool', 'pci-01-00-0 ok');
$server->xid(31, 79);
$server->monitor->stop(9);

remove_tree(dirname($server->file));
$server->boot('second');
$server->start();
$server->monitor->stop();
$server->showEvents();
$times = json_decode($server->read('show(array_column(cl_get_card_events(), "time"));'));
$sorted = [$began, ...$times, microtime(true)];
sort($sorted);
show_as('in order, and dated now', $sorted === [$began, ...$times, end($sorted)]);

$server->start();
for ($i = 0; $i < 30; $i++) {
    $server->xid(13 + $i % 2 * 18);
    $server->xid(43);
}
echo $server->read('show(array_count_values(array_column(array_slice(cl_get_card_events(), 6), "message")), cl_get_card_events()[0]["codes"]);');
?>
--EXPECTF--
hot: pci-01-00-0 warning, card_hot
cool: pci-01-00-0 ok
pci-01-00-0 health, warning [card_hot] The NVIDIA H100 80GB HBM3 at 0000:01:00.0 is at 88 °C. It slows itself at 89 °C.
pci-01-00-0 health, ok [] The card has no error or warning any more.
pci-01-00-0 xid, ok [] Xid 31: an invalid address was used.
pci-01-00-0 xid, critical [xid_hardware] Xid 79: the card has fallen off the bus.
pci-01-00-0 health, critical [xid_hardware] The NVIDIA H100 80GB HBM3 at 0000:01:00.0 reported Xid 79 on %s UTC: the card has fallen off the bus.
pci-01-00-0 reboot, ok [] The machine has been rebooted.
in order, and dated now: true
{"Xid 13: the graphics engine met an exception.":15,"Xid 31: an invalid address was used.":15,"Xid 43: a program's work was stopped after its own fault.":25} ["card_hot"]
