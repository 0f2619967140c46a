<?php

declare(strict_types=1);

return [
    // The address of another server's dashboard, or the file of a saved machine. Without it, this machine is read.
    'from' => env('OPENCL_FROM'),
    'token' => env('OPENCL_REMOTE_TOKEN'),

    // The dashboard's route. Only those whom the gate "viewGpus" allows see it.
    'path' => 'gpus',
    'middleware' => ['web'],
    'allows_framing' => false,

    // More servers for the dashboard's list: 'gpu2' => ['url' => 'https://gpu2:8420/', 'token' => env('GPU2_TOKEN')].
    'servers' => [],

    // Adds the fleet's views. The other OPENCL_PROMETHEUS_* variables can stand here too.
    'prometheus' => [
        'OPENCL_PROMETHEUS_URL' => env('OPENCL_PROMETHEUS_URL'),
        'OPENCL_PROMETHEUS_TOKEN' => env('OPENCL_PROMETHEUS_TOKEN'),
    ],
];
