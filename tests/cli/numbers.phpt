--TEST--
A number means the same card in status, list and info, whatever OpenCL's drivers list
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/command.inc';

$gpu = fn (int $bus, int $vendor, string $name) => [
    'CL_DEVICE_NAME' => $name,
    'CL_DEVICE_VENDOR_ID' => $vendor,
    'CL_DEVICE_EXTENSIONS' => 'cl_khr_pci_bus_info',
    'CL_DEVICE_PCI_BUS_INFO_KHR' => pci_bus_info($bus),
];
use_nvml(['0000:02:00.0' => []]);
$ini = ['opencl.system_root' => file_tree(nvidia_card('0000:02:00.0') + amdgpu_card('0000:43:00.0'))];
// The CPU comes first, no driver serves the H100, two serve the Radeon, and the card on bus 1 is known only to OpenCL.
use_drivers(
    recording('A', [['CL_DEVICE_TYPE' => CL_DEVICE_TYPE_CPU, 'CL_DEVICE_NAME' => 'Processor']]),
    recording('B', [$gpu(0x43, 0x1002, 'gfx1100')]),
    recording('C', [$gpu(0x43, 0x1002, 'gfx1100'), $gpu(1, 0x1234, 'Unlisted')]),
);

show_command('status --query number,id --csv', $ini);
foreach (command_json('list --json', $ini) as $device) {
    show($device['number'], $device['specs']['pci_address']);
}
echo strtok(command('info 0', $ini)['out'], "\n"), "\n";
show_as('info 1', array_column(array_column(command_json('info 1 --json', $ini), 'specs'), 'pci_address'));
show_command('info 3 name', $ini);
?>
--EXPECT--
$ php-opencl status --query number,id --csv
number,id
0,pci-02-00-0
1,pci-43-00-0
1 "0000:43:00.0"
1 "0000:43:00.0"
2 "0000:01:00.0"
3 null
Card 0: NVIDIA H100 80GB HBM3  pci-02-00-0
info 1: ["0000:43:00.0","0000:43:00.0"]
$ php-opencl info 3 name
Processor
