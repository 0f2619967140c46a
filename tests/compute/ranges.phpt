--TEST--
Work sizes and local memory are held against the device
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/compute.inc';
require_pocl();
?>
--FILE--
<?php
require __DIR__ . '/compute.inc';
use_pocl();
[, $queue, $program] = open_device(SOURCE . NOTHING);
$kernel = cl_create_kernel($program, 'nothing');
$run = fn (array $global, ?array $local = null) => refused(fn () => cl_enqueue_nd_range_kernel($queue, $kernel, $global, $local));

$run([]);
$run([1, 1, 1, 1]);
$run([1 => 4, 0 => 2]);
$run(['4']);
$run([0]);
$run([-1]);
$run([PHP_INT_MAX, 2]);
$run([PHP_INT_MAX]);
$run([4], []);
$run([4], [0]);
$run([4, 4], [2]);
$run([1 << 30], [1 << 30]);
$run([1024, 1024], [1024, 1024]);
$run([5], [2]);
refused(fn () => cl_enqueue_nd_range_kernel($queue, kernel_with($program, 'pairs', int_buffer($queue, 0, 0)), [2], [1]));

echo "-- local memory\n";
$all = cl_get_device_info(all_devices()[0], 'local_mem_size');
$out = int_buffer($queue, 0);
refused(fn () => kernel_with($program, 'scratches', $out, $all + 1));
refused(fn () => kernel_with($program, 'scratches', $out, PHP_INT_MAX));
$kernel = kernel_with($program, 'scratches', $out, $all, $all);
refused(fn () => cl_enqueue_nd_range_kernel($queue, $kernel, [1]));
cl_set_kernel_local_arg($kernel, 1, $all / 2);
cl_set_kernel_local_arg($kernel, 2, $all / 2);
cl_enqueue_nd_range_kernel($queue, $kernel, [1]);
show(read_ints($queue, $out));
?>
--EXPECTF--
ValueError: cl_enqueue_nd_range_kernel(): Argument #3 ($global) must be a list of 1 to 3 sizes
ValueError: cl_enqueue_nd_range_kernel(): Argument #3 ($global) must be a list of 1 to 3 sizes
ValueError: cl_enqueue_nd_range_kernel(): Argument #3 ($global) must be a list of 1 to 3 sizes
TypeError: cl_enqueue_nd_range_kernel(): Argument #3 ($global) must contain only integers, string found
ValueError: cl_enqueue_nd_range_kernel(): Argument #3 ($global) must contain only sizes greater than 0
ValueError: cl_enqueue_nd_range_kernel(): Argument #3 ($global) must contain only sizes greater than 0
ValueError: cl_enqueue_nd_range_kernel(): Argument #3 ($global) must not make more than PHP_INT_MAX work-items
cl_enqueue_nd_range_kernel(): CL_INVALID_GLOBAL_WORK_SIZE: Argument #3 ($global) must make fewer than 2^32 work-groups; give larger ones in argument #4 ($local)
ValueError: cl_enqueue_nd_range_kernel(): Argument #4 ($local) must be a list of 1 to 3 sizes
ValueError: cl_enqueue_nd_range_kernel(): Argument #4 ($local) must contain only sizes greater than 0
ValueError: cl_enqueue_nd_range_kernel(): Argument #4 ($local) must have as many sizes as argument #3 ($global)
cl_enqueue_nd_range_kernel(): CL_INVALID_WORK_GROUP_SIZE: Argument #4 ($local) must make at most %d work-items, the device's max_work_group_size
cl_enqueue_nd_range_kernel(): CL_INVALID_WORK_GROUP_SIZE: Argument #4 ($local) must make at most %d work-items, the device's max_work_group_size
cl_enqueue_nd_range_kernel(): CL_INVALID_WORK_GROUP_SIZE: Argument #4 ($local) must divide argument #3 ($global) and suit cl_get_kernel_work_group_info()
cl_enqueue_nd_range_kernel(): CL_INVALID_WORK_GROUP_SIZE: Argument #4 ($local) must divide argument #3 ($global) and suit cl_get_kernel_work_group_info()
-- local memory
cl_set_kernel_local_arg(): CL_INVALID_ARG_SIZE: Argument #3 ($size) must be at most %d, the device's local_mem_size
cl_set_kernel_local_arg(): CL_INVALID_ARG_SIZE: Argument #3 ($size) must be at most %d, the device's local_mem_size
cl_enqueue_nd_range_kernel(): CL_OUT_OF_RESOURCES: The kernel needs %d bytes of local memory, and the device has %d
[3]
