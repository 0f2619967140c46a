<?php

// Adds two vectors on the first GPU, or on any device where there is none.

declare(strict_types=1);

const SOURCE = <<<'CL'
    kernel void add(global const float *a, global const float *b, global float *sum)
    {
        size_t i = get_global_id(0);
        sum[i] = a[i] + b[i];
    }
    CL;

$devices = cl_get_device_ids(null, CL_DEVICE_TYPE_GPU) ?: cl_get_device_ids();
if ($devices === []) {
    fwrite(STDERR, "No OpenCL device was found; `php-opencl doctor` says why.\n");
    exit(1);
}

$context = cl_create_context($devices[0]);
$queue = cl_create_command_queue($context);
$program = cl_create_program_with_source($context, SOURCE);
cl_build_program($program);
$kernel = cl_create_kernel($program, 'add');

$a = [1.0, 2.0, 3.0, 4.0];
$b = [0.5, 10.0, 100.0, -4.0];
$size = 4 * count($a);

// The kernel keeps its arguments alive.
foreach ([$a, $b] as $index => $vector) {
    $input = cl_create_buffer($context, CL_MEM_READ_ONLY, $size);
    cl_enqueue_write_buffer($queue, $input, pack('f*', ...$vector));
    cl_set_kernel_arg($kernel, $index, $input);
}
$sum = cl_create_buffer($context, CL_MEM_WRITE_ONLY, $size);
cl_set_kernel_arg($kernel, 2, $sum);

cl_enqueue_nd_range_kernel($queue, $kernel, [count($a)]);
echo json_encode(array_values(unpack('f*', cl_enqueue_read_buffer($queue, $sum)) ?: [])), "\n";
