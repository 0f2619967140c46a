--TEST--
A look at the host that hangs costs no device
--EXTENSIONS--
opencl
--INI--
opencl.system_root=/nonexistent
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$root = file_tree(pci_device('0000:03:00.0', 0x1002, 0x744c, 'amdgpu'));
unlink($file = "$root/sys/bus/pci/devices/0000:03:00.0/vendor");
run(['mkfifo', $file]);
$ini = ['opencl.system_root' => $root, 'opencl.timeout' => slowed(2)];
echo run_php('show(device_names(), array_unique(finding_codes()));', $ini, ['OCL_ICD_VENDORS' => vendors('nvidia-h100')]);
?>
--EXPECT--
["NVIDIA H100 80GB HBM3"] ["host_check_failed"]
