<?php

// Runs jobs on a real NVIDIA card with GPM (Hopper or later), and holds what the monitor says of each against its known
// activity and pynvml's figures. It needs PyTorch and pynvml, and takes about 80 s.

declare(strict_types=1);

require __DIR__ . '/monitor.inc';

const WORDS = [
    'nothing' => 'idle',
    'spin' => 'underused',
    'product' => 'compute',
    'copy' => 'memory',
    'upload' => 'transfer',
];
const JOB_SECONDS = 8;

$python = proc_open(['python3', '-W', 'ignore', __DIR__ . '/activity_jobs.py'], [['pipe', 'r'], ['pipe', 'w']], $pipes);
$runJob = function (string $job, int $seconds, ?callable $meanwhile = null) use ($pipes): array {
    fwrite($pipes[0], "$job $seconds\n");
    return ['seen' => $meanwhile ? $meanwhile() : null] + json_decode(fgets($pipes[1]), true);
};
$ini = ['opencl.system_root' => '/', 'opencl.monitor' => in_memory_folder() . '/monitor'];
$startMonitor = function () use ($ini): OpenCL\Tests\Monitor {
    $monitor = new OpenCL\Tests\Monitor('/', ['file' => $ini['opencl.monitor'], 'interval' => 1]);
    await_probe($ini);
    return $monitor;
};
// The first seconds of a job belong to the change from the one before.
$code = sprintf('usleep(%d);
    $after = fn ($pause) => [sleep($pause), cl_get_cards(true, false)[0]["status"]][1];
    show(array_map($after, [0, 1, 1, 1]));', (JOB_SECONDS - 3.5) * 1e6);
$lastStatuses = fn () => json_decode(run_php($code, $ini), true);

function compare_job(string $job, array $statuses, array $theirs): void
{
    $ours = end($statuses);
    $words = array_column($statuses, 'activity');
    $right = count(array_keys($words, WORDS[$job], true)) / count($words);
    $label = sprintf('%s: load %.2f, %.0f W, %s', $job, $ours['utilization'], $ours['power'], $ours['health']);
    row($label, implode(' ', array_unique($words)), $ours['health'] === 'ok' ? $right : 0, atLeast: 1);
    foreach ($theirs as $key => $value) {
        // The difference is in percent of the whole, which for traffic is the 64 GB/s of the link.
        $whole = str_ends_with($key, '_rate') ? 64e9 : 1;
        $figures = sprintf('%.3g/%.3g', $ours[$key] ?? NAN, $value);
        row("  $key, ours/pynvml's", $figures, 100 * abs(($ours[$key] ?? INF) - $value) / $whole, atMost: 5);
    }
}

use_drivers();
$runJob('nothing', 2);
$monitor = $startMonitor();
$load = cpu_share($monitor->pid, function () use ($runJob, $lastStatuses): void {
    foreach (array_keys(WORDS) as $job) {
        ['seen' => $statuses, 'figures' => $theirs] = $runJob($job, JOB_SECONDS, $lastStatuses);
        compare_job($job, $statuses, $theirs);
    }
});
$load *= 100 / (int) run_php('echo count(cl_get_cards(false, false));', $ini);
row('the monitor meanwhile, in % of a core per card', sprintf('%.3f %%', $load), $load, 0.3);
$monitor->stop();

$runJob('product', 3);
$speeds = in_turns(5, [
    'alone' => fn () => $runJob('product', 2)['speed'],
    'watched' => fn () => [$startMonitor(), $runJob('product', 2)['speed']][1],
]);
row('matrix products a second, unwatched', sprintf('%.1f', $speeds['alone']), 1);
$ratio = $speeds['watched'] / $speeds['alone'];
row('the same under the monitor', sprintf('%.1f', $speeds['watched']), $ratio, atLeast: 0.98);
