--TEST--
A card that tells no free memory is judged by what can be known
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

$fits = 'foreach ([10, 20, 114] as $gib) { show_as("$gib GiB", $machine->pick($gib * GIB)?->id); }';
$meminfo = ['proc/meminfo' => "MemTotal:       127600748 kB\nMemFree: 1 kB\nMemAvailable:   118566368 kB\n"];
[$ini] = use_idle_cards(['name' => 'NVIDIA GB10', 'capability' => 121, 'memory_used' => null, 'memory_total' => null]);
file_tree($meminfo, $ini['opencl.system_root']);
echo "A GB10, with 113 GiB of the system's available:\n", run_on_machine($fits, $ini);

use_nvml([]);
use_drivers(recording('Intel', [gpu_at('0000:03:00.0', 0x8086, ['CL_DEVICE_GLOBAL_MEM_SIZE' => 16 * GIB])]));
$root = file_tree(i915_card('0000:03:00.0') + $meminfo);
echo "An Arc of 16 GiB:\n", run_on_machine($fits, ['opencl.system_root' => $root] + $ini);
?>
--EXPECT--
A GB10, with 113 GiB of the system's available:
10 GiB: "pci-01-00-0"
20 GiB: "pci-01-00-0"
114 GiB: null
An Arc of 16 GiB:
10 GiB: "pci-03-00-0"
20 GiB: null
114 GiB: null
