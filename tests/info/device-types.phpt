--TEST--
Types combine as bits, DEFAULT is the driver's choice, and a null platform means all
--EXTENSIONS--
opencl
--INI--
opencl.system_root=/nonexistent
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$device = fn ($name, $type) => ['CL_DEVICE_NAME' => $name, 'CL_DEVICE_TYPE' => $type];
use_drivers(
    recording('Second', [$device('cpu2', CL_DEVICE_TYPE_CPU)]),
    recording('First', [
        $device('custom', CL_DEVICE_TYPE_CUSTOM),
        $device('cpu', CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_DEFAULT),
        $device('gpu', CL_DEVICE_TYPE_GPU),
    ]) . "default\n",
);
$names = fn (array $devices) => array_map(fn ($device) => cl_get_device_info($device, 'name'), $devices);
[$first, $second] = cl_get_platform_ids();
show_as('all types of all platforms', $names(cl_get_device_ids(null, CL_DEVICE_TYPE_ALL)));
show_as('the default of the second platform', $names(cl_get_device_ids($second, CL_DEVICE_TYPE_DEFAULT)));
show_as('GPU or custom of the first platform', $names(cl_get_device_ids($first, CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_CUSTOM)));
show_as('GPUs of the second platform', $names(cl_get_device_ids($second, CL_DEVICE_TYPE_GPU)));
show_as('accelerators', $names(cl_get_device_ids(null, CL_DEVICE_TYPE_ACCELERATOR)));
show_error(fn () => cl_get_device_ids(null, 0));
show_error(fn () => cl_get_device_ids(null, 1 << 10));

use_drivers(recording('Chosen', [$device('a', CL_DEVICE_TYPE_GPU), $device('b', CL_DEVICE_TYPE_CPU)]) . "default\n");
show_as('the default where the driver chooses its second device', $names(cl_get_device_ids(null, CL_DEVICE_TYPE_DEFAULT)));
show_as('with no type, all with that default first', $names(cl_get_device_ids()));
show_as('that default or GPUs', $names(cl_get_device_ids(null, CL_DEVICE_TYPE_DEFAULT | CL_DEVICE_TYPE_GPU)));
?>
--EXPECT--
all types of all platforms: ["cpu","gpu","custom","cpu2"]
the default of the second platform: ["cpu2"]
GPU or custom of the first platform: ["gpu","custom"]
GPUs of the second platform: []
accelerators: []
ValueError: cl_get_device_ids(): Argument #2 ($device_type) must be a combination of CL_DEVICE_TYPE_* constants
ValueError: cl_get_device_ids(): Argument #2 ($device_type) must be a combination of CL_DEVICE_TYPE_* constants
the default where the driver chooses its second device: ["b"]
with no type, all with that default first: ["b","a"]
that default or GPUs: ["a","b"]
