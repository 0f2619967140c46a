--TEST--
Implausible figures are null, as is all that depends on them, while the raw info keeps them
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/specs.inc';

use_drivers('absurd-figures');
[$device] = all_devices();
$specs = cl_get_device_specs($device);
show(array_keys($specs, null, true), $specs['vendor'], $specs['sources']);
show(cl_get_device_info($device, CL_DEVICE_MAX_CLOCK_FREQUENCY));

show_specs('core_count shader_count clock_frequency flops flops_fp64 ips memory', 'NVIDIA CUDA', [
    nvidia('A sound card', 90, 1, 1000, 1),
    nvidia('No cores', 90, 0, 1000, 1),
    nvidia('Too many cores', 90, 9999, 1000, 1),
    nvidia('No clock', 90, 1, 0, 1),
    nvidia('A clock of 5', 90, 1, 5, 1),
    nvidia('No memory', 90, 1, 1000, 0),
    ['CL_DEVICE_MAX_COMPUTE_UNITS' => ['hex', '010000']] + nvidia('Three bytes', 90, 1, 1000, 1),
]);
?>
--EXPECT--
["architecture","shader_count","clock_frequency","flops","flops_fp64","ips","bandwidth","memory","unified_memory","system_level_cache","metal_family","pci_address","uuid"] "NVIDIA" {"core_count":"driver"}
42949672
1 | 128 | 1000 | 256 | 128 | 64 | 1024
- | - | 1000 | - | - | - | 1024
- | - | 1000 | - | - | - | 1024
1 | 128 | - | - | - | - | 1024
1 | 128 | - | - | - | - | 1024
1 | 128 | 1000 | 256 | 128 | 64 | -
- | - | 1000 | - | - | - | 1024
