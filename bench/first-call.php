<?php

// The first call of a process on PoCL, compared with `clinfo -l`, and that of a new worker in a pool that has probed.

declare(strict_types=1);

require __DIR__ . '/site.inc';

const TIMED_LISTING = '$start = hrtime(true); $devices = cl_get_device_ids();
    echo $devices ? (hrtime(true) - $start) / 1e9 : INF;';

use_pocl();
$times = in_turns(31, [
    'clinfo -l' => fn () => seconds(fn () => run(['clinfo', '-l'])),
    'the first call' => fn () => (float) run_php(TIMED_LISTING, ['opencl.system_root' => '/']),
]);
row('clinfo -l', duration($times['clinfo -l']), 1);
row('the first call', duration($times['the first call']), $times['the first call'] / $times['clinfo -l'], 1.5);

$machine = h100_machine(array_fill(0, 8, []));
$fpm = new OpenCL\Tests\Fpm($machine['env'], $machine['ini'], 1, ['www' => 'pm.max_requests = 1']);
$fpm->run(TIMED_LISTING);
[$time] = in_turns(51, [fn () => (float) $fpm->run(TIMED_LISTING)]);
row("a new worker's first call, 8 GPUs (against 1 ms)", duration($time), $time / 1e-3, 1);
