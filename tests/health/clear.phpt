--TEST--
Clearing a card ends its incidents with or without a monitor, and no later one
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/incidents.inc';

$server = new OpenCL\Tests\GpuServer(['0000:01:00.0' => [], '0000:02:00.0' => []]);
$clear = fn (string $id) => $server->read("show_error(fn () => show(cl_clear_card('$id'), verdicts()));");
$server->start();
echo 'a healthy card: ', $clear('pci-01-00-0'), $clear('pci-07-00-0');

$server->change(['nvlinks' => '111111111111111100']);
$server->xid(79);
$server->expect('ill', 'pci-01-00-0 critical, pci-02-00-0 ok, xid_hardware, nvlink_down');
echo 'watched: ', $clear(' PCI-01-00-0 ');
$server->xid(79);
$server->expect('the same Xid again', 'pci-01-00-0 critical, pci-02-00-0 ok, xid_hardware');

$server->monitor->stop();
$server->replaceCards(['0000:01:00.0' => []]);
$server->start();
$server->monitor->stop();
echo 'not watched: ', $clear('pci-01-00-0'), $clear('pci-02-00-0');
$server->start();
$server->expect('watched again', 'pci-01-00-0 ok');
show_as('requests left', glob("$server->file.clear.*"));
echo $server->read('foreach (cl_get_card_events() as $event) {
    echo $event["kind"] === "cleared" ? "$event[card] $event[health]: $event[message]\n" : "";
}');
?>
--EXPECT--
a healthy card: false "pci-01-00-0 ok, pci-02-00-0 ok"
no error
ValueError: cl_clear_card(): Argument #1 ($card) must be the id of a card
ill: pci-01-00-0 critical, pci-02-00-0 ok, xid_hardware, nvlink_down
watched: true "pci-01-00-0 ok, pci-02-00-0 ok"
no error
the same Xid again: pci-01-00-0 critical, pci-02-00-0 ok, xid_hardware
not watched: true "pci-01-00-0 ok, pci-02-00-0 critical, card_lost"
no error
true "pci-01-00-0 ok"
no error
watched again: pci-01-00-0 ok
requests left: []
pci-01-00-0 ok: An operator has cleared the card's incidents.
pci-02-00-0 unknown: An operator has cleared the card, which had left.
pci-01-00-0 ok: An operator has cleared the card's incidents.
