--TEST--
A narrow link is a fault only in a real slot
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/sources.inc';

/** A busy card that could use 16 lanes and has 8, below a port with this id and width. */
function below_port(string $port, int $width, array $card = [], array $more = []): string
{
    $folder = 'sys/devices/pci0000:00/0000:00:1c.0';
    [$vendor, $device] = explode(':', $port);
    $card += ['gpu_busy_percent' => 99, 'current_link_width' => 8, 'max_link_width' => 16];
    $root = file_tree(amdgpu_card(RADEON, $card) + $more
        + sysfs_files($folder, ['vendor' => "0x$vendor", 'device' => "0x$device", 'max_link_width' => $width]));
    rename("$root/sys/bus/pci/devices/" . RADEON, "$root/$folder/" . RADEON);
    symlink("$root/$folder/" . RADEON, "$root/sys/bus/pci/devices/" . RADEON);
    return $root;
}

$cases = [
    'a real slot of 16' => below_port('1022:1483', 16, more: ['proc/cpuinfo' => "flags\t\t: fpu vme svm\n"]),
    'a real slot of 8' => below_port('1022:1483', 8),
    "QEMU's port" => below_port('1b36:000c', 32),
    "QEMU's port, told to claim 16" => below_port('1b36:000c', 16),
    "QEMU's imitation of Intel's" => below_port('8086:3420', 1),
    "VMware's" => below_port('15ad:07a0', 32),
    "a cloud's imitation of a switch" => below_port('10b5:8796', 16, more: ['proc/cpuinfo' => "flags\t\t: fpu hypervisor\n"]),
    'an APU' => below_port('1022:1635', 16, ['hwmon/hwmon3/in1_input' => 800]),
    'an MI250X on the Infinity Fabric' => below_port('1022:14ab', 16, ['device' => '0x7408']),
];
foreach ($cases as $label => $root) {
    show_keys($label, cards_on($root)[0], 'pcie_slot_width health');
}
$gh200 = below_port('10de:22b1', 16, ['vendor' => '0x10de', 'device' => '0x2342', 'driver' => '->nvidia']);
show_keys('a GH200 on NVLink-C2C', cards_on($gh200)[0], 'pcie_max_width pcie_slot_width');
?>
--EXPECT--
a real slot of 16: pcie_slot_width 16, health "warning"
a real slot of 8: pcie_slot_width 8, health "ok"
QEMU's port: pcie_slot_width null, health "ok"
QEMU's port, told to claim 16: pcie_slot_width null, health "ok"
QEMU's imitation of Intel's: pcie_slot_width null, health "ok"
VMware's: pcie_slot_width null, health "ok"
a cloud's imitation of a switch: pcie_slot_width null, health "ok"
an APU: pcie_slot_width null, health "ok"
an MI250X on the Infinity Fabric: pcie_slot_width null, health "ok"
a GH200 on NVLink-C2C: pcie_max_width 16, pcie_slot_width null
