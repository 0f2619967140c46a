--TEST--
cl_device_is() wants every bit, and both functions check their arguments
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/specs.inc';

use_drivers('nvidia-h100');
[$device] = all_devices();
[$platform] = cl_get_platform_ids();

show(cl_device_is($device, OPENCL_CLASS_GPU), cl_device_is($device, OPENCL_CLASS_GPU | OPENCL_CLASS_NVIDIA));
show(cl_device_is($device, OPENCL_CLASS_CPU), cl_device_is($device, OPENCL_CLASS_GPU | OPENCL_CLASS_AMD));
show(cl_device_is($device, 0));
show_error(fn () => cl_device_is($device, OPENCL_CLASS_GPU | 1 << 26));
show_error(fn () => cl_device_is($device, -1));
show_error(fn () => cl_device_is($platform, OPENCL_CLASS_GPU));
show_error(fn () => cl_get_device_specs($platform));
show_error(fn () => cl_get_device_specs('gpu'));

// The array is shared between calls, so a script's changes must stay its own.
$specs = cl_get_device_specs($device);
$specs['sources']['flops'] = $specs['classes'] = 0;
show(cl_get_device_specs($device)['sources']['flops'], cl_device_is($device, OPENCL_CLASS_GPU));
?>
--EXPECT--
true true
false false
true
ValueError: cl_device_is(): Argument #2 ($classes) must be a combination of OPENCL_CLASS_* constants
ValueError: cl_device_is(): Argument #2 ($classes) must be a combination of OPENCL_CLASS_* constants
TypeError: cl_device_is(): Argument #1 ($device) must be a cl_device resource, cl_platform resource given
TypeError: cl_get_device_specs(): Argument #1 ($device) must be a cl_device resource, cl_platform resource given
TypeError: cl_get_device_specs(): Argument #1 ($device) must be a cl_device resource, string given
"computed" true
