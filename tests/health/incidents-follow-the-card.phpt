--TEST--
Incidents follow a card to another address, and one that has left stays lost without a monitor
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/incidents.inc';

$ill = ['uuid' => 'GPU-11111111-1111-4111-8111-111111111111', 'serial' => '1'];
$spare = ['uuid' => 'GPU-22222222-2222-4222-8222-222222222222', 'serial' => '2'];
$server = new OpenCL\Tests\GpuServer(['0000:01:00.0' => $ill]);
$server->start();
$server->xid(48);
$server->monitor->stop();

$server->replaceCards(['0000:01:00.0' => $spare]);
$server->expect('another card in its slot', 'pci-01-00-0 ok');
$server->showEvents();
$server->replaceCards(['0000:01:00.0' => $spare, '0000:02:00.0' => $ill]);
$server->expect('it is back in another', 'pci-01-00-0 ok, pci-02-00-0 critical, xid_hardware');
$server->start();
$server->expect('watched', 'pci-01-00-0 ok, pci-02-00-0 critical, xid_hardware');
$server->monitor->stop();

$server->replaceCards(['0000:02:00.0' => $ill]);
$server->start();
$server->monitor->stop();
$server->expect('the other has left', 'pci-01-00-0 critical, pci-02-00-0 critical, card_lost, xid_hardware');
echo $server->read('$card = cl_get_cards(true, false)[0];
    show($card["specs"]["name"], $card["specs"]["uuid"], $card["status"]["reason"], $card["status"]["source"]);');
$server->replaceCards(['0000:02:00.0' => $ill, '0000:03:00.0' => $spare]);
$server->expect('and is back', 'pci-02-00-0 critical, pci-03-00-0 ok, xid_hardware');
$server->showEvents();

$server->replaceCards(['0000:03:00.0' => $spare]);
$server->expect('the ill one leaves unwatched', 'pci-02-00-0 critical, pci-03-00-0 ok, card_lost, xid_hardware');
$server->read('cl_clear_card("pci-02-00-0");');
$server->expect('and is cleared', 'pci-03-00-0 ok');
?>
--EXPECTF--
another card in its slot: pci-01-00-0 ok
another card xid, critical [xid_hardware] Xid 48: memory had an uncorrected error.
another card health, critical [xid_hardware] The NVIDIA H100 80GB HBM3 at 0000:01:00.0 reported Xid 48 on %s UTC: memory had an uncorrected error.
it is back in another: pci-01-00-0 ok, pci-02-00-0 critical, xid_hardware
watched: pci-01-00-0 ok, pci-02-00-0 critical, xid_hardware
the other has left: pci-01-00-0 critical, pci-02-00-0 critical, card_lost, xid_hardware
"NVIDIA H100 80GB HBM3" "22222222-2222-4222-8222-222222222222" "removed" "nvml"
and is back: pci-02-00-0 critical, pci-03-00-0 ok, xid_hardware
pci-02-00-0 xid, critical [xid_hardware] Xid 48: memory had an uncorrected error.
pci-02-00-0 health, critical [xid_hardware] The NVIDIA H100 80GB HBM3 at 0000:01:00.0 reported Xid 48 on %s UTC: memory had an uncorrected error.
pci-03-00-0 health, critical [card_lost] The NVIDIA H100 80GB HBM3 at 0000:01:00.0 is lost. The card was here, and is no longer listed.
the ill one leaves unwatched: pci-02-00-0 critical, pci-03-00-0 ok, card_lost, xid_hardware
and is cleared: pci-03-00-0 ok
