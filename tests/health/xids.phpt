--TEST--
Each Xid is as grave as NVIDIA's action for it, and its finding gives the meaning and the next step
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/incidents.inc';

$codes = [13, 31, 43, 45, 68, 109, 8, 63, 92, 94, 144, 149, 150, 154, 157, 250, 300, 46, 48, 54, 62, 64, 74, 79, 95, 119, 120, 140, 143, 155];
$addresses = array_map(fn ($i) => sprintf('0000:%02x:00.0', $i + 1), array_keys($codes));
$server = new OpenCL\Tests\GpuServer(array_fill_keys($addresses, []));
$server->start();
$server->replaceCards(array_combine($addresses, array_map(fn ($code) => ['xids' => [$code]], $codes)));
echo $server->read('wait_until(fn () => !in_array(null, status_column("xid", false), true));
    $xids = array_column(array_map(fn ($card) => [$card["id"], $card["status"]["xid"]], cl_get_cards(true, false)), 1, 0);
    foreach (cl_diagnose(true, false) as $finding) {
        $byCode["$finding[severity] $finding[code]"][] = $xid = $xids[$finding["subject"]];
        echo in_array($xid, [54, 300]) ? "$finding[message]\n" . str_replace("sudo ", "", $finding["fix"]) . "\n" : "";
    }
    array_map("show_as", array_keys($byCode), $byCode);');
?>
--EXPECTF--
The NVIDIA H100 80GB HBM3 at 0000:14:00.0 reported Xid 54 on %d-%d-%d %d:%d UTC: the card's power cable is not connected.
# Take the card out of service, and have it and its cables checked. The kernel's log may say more:
dmesg | grep -i 0000:14:00
# If the finding stays once the card is well:
# php-opencl clear pci-14-00-0
The NVIDIA H100 80GB HBM3 at 0000:11:00.0 reported Xid 300 on %d-%d-%d %d:%d UTC: this release does not know the code.
# Look the code up in NVIDIA's Xid catalogue. The kernel's log may say more:
dmesg | grep -i 0000:11:00
# If the finding stays once the card is well:
# php-opencl clear pci-11-00-0
error xid_hardware: [46,48,54,62,64,74,79,95,119,120,140,143,155]
warning xid_warning: [8,63,92,94,144,149,150,154,157,250,300]
info xid_program: [13,31,43,45,68,109]
