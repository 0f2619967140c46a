<?php

// Usage: php best-gpu.php [fp32|fp64|int32|bandwidth] [GIB]
// Picks the GPU with the highest peak for a kind of job, among those with at least GIB of memory.

declare(strict_types=1);

$peaks = [
    'fp32' => ['flops', 'GFLOPS'],
    'fp64' => ['flops_fp64', 'GFLOPS'],
    'int32' => ['ips', 'GIOPS'],
    'bandwidth' => ['bandwidth', 'GB/s'],
];
$job = strtolower(trim($argv[1] ?? 'fp32'));
$gibibytes = $argv[2] ?? '0';
if (!isset($peaks[$job]) || !is_numeric($gibibytes) || $gibibytes < 0) {
    fwrite(STDERR, "Usage: php best-gpu.php [fp32|fp64|int32|bandwidth] [GIB]\n");
    exit(2);
}
[$key, $unit] = $peaks[$job];

$best = null;
foreach (cl_get_device_ids() as $device) {
    $specs = cl_get_device_specs($device);
    $fits = cl_device_is($device, OPENCL_CLASS_GPU)
        && ($specs['memory'] ?? 0) >= $gibibytes * 1024 ** 3
        // The specs describe the silicon; whether this driver offers its FP64 is in the extensions.
        && ($job !== 'fp64' || cl_has_extension($device, 'cl_khr_fp64'));

    // A GPU whose peak is unknown is chosen only where no other fits.
    if ($fits && ($best === null || ($specs[$key] ?? 0) > ($best[$key] ?? 0))) {
        $best = $specs;
    }
}
if ($best === null) {
    fwrite(STDERR, "No GPU fits this job. `php-opencl list` shows the devices.\n");
    exit(1);
}

printf(
    "%s%s: %s\n",
    // A name comes from a driver, so its control characters are kept from the terminal.
    preg_replace('/\p{Cc}/u', '?', $best['name'] ?? 'Unnamed GPU'),
    $best['pci_address'] === null ? '' : " at {$best['pci_address']}",
    $best[$key] === null ? 'peak unknown' : number_format($best[$key] / 1e9) . " $unit",
);
