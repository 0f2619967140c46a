<?php

// Times the status of all cards beside shell_exec('nvidia-smi …'), on a machine with an NVIDIA GPU.
// A ratio is how many times as fast as nvidia-smi the call is.

declare(strict_types=1);

require __DIR__ . '/measure.inc';

const NVIDIA_SMI = 'nvidia-smi --format=csv,noheader,nounits --query-gpu=pci.bus_id,utilization.gpu,fan.speed,'
    . 'memory.used,memory.total,temperature.gpu,power.draw,enforced.power.limit,clocks.gr,clocks.mem,'
    . 'utilization.encoder,utilization.decoder,pcie.link.gen.current,pcie.link.width.current,'
    . 'clocks_throttle_reasons.active,ecc.errors.uncorrected.volatile.total';

/** Each way to sample: opencl.isolate, opencl.status_max_age, and how many times as fast as nvidia-smi it must be. */
const WAYS = [
    'fresh, in a child' => [1, 0, 1],
    'shared' => [1, 1, 100],
    'fresh, in-process' => [0, 0, 100],
    'shared, in-process' => [0, 1, 100],
];

const ROUNDS = 31;

function fail(string $message): never
{
    fwrite(STDERR, "$message\n");
    exit(2);
}

/**
 * Takes turns, so that both meet the same machine. Prints the medians of calls in a row, of the first call after
 * nvidia-smi, when the caches of the CPU and of NVML are cold, and of nvidia-smi.
 */
function measure(): void
{
    $statuses = array_column(cl_get_cards(true), 'status');
    if (!array_filter($statuses, fn ($status) => $status['source'] === 'nvml' && $status['state'] === 'ok')) {
        fail('NVML reads no card on this machine.');
    }
    exec(NVIDIA_SMI, $lines, $exitCode);
    if ($exitCode !== 0) {
        fail('nvidia-smi failed: ' . implode("\n", $lines));
    }
    [$inRow, $cold, $theirs] = [[], [], []];
    for ($round = 0; $round < ROUNDS; $round++) {
        $theirs[] = seconds(fn () => shell_exec(NVIDIA_SMI));
        $cold[] = seconds(fn () => cl_get_cards(true));
        for ($end = microtime(true) + 0.01; microtime(true) < $end;) {
            $inRow[] = seconds(fn () => cl_get_cards(true));
        }
    }
    echo json_encode([median($inRow), median($cold), median($theirs)]);
}

if (isset(getopt('', ['measure'])['measure'])) {
    measure();
    exit;
}

foreach (WAYS as $way => [$isolate, $maxAge, $target]) {
    $ini = ['opencl.isolate' => $isolate, 'opencl.status_max_age' => $maxAge, 'opencl.system_root' => '/'];
    $result = run([...php_command($ini), __FILE__, '--measure']);
    $result['status'] === 0 || fail(trim($result['out'] . $result['err']));
    [$inRow, $cold, $theirs] = json_decode($result['out']);
    row("$way: nvidia-smi", duration($theirs), 1);
    row("$way: calls in a row", duration($inRow), $theirs / $inRow, atLeast: $target);
    row("$way: one cold call", duration($cold), $theirs / $cold);
}
