<?php

// The monitor with processes on, on a host with thousands of real processes, of which few hold a card.

declare(strict_types=1);

require __DIR__ . '/monitor.inc';

/** Starts so many processes that sleep until the returned pipe is closed. */
function start_sleepers(int $count): array
{
    $source = '#include <stdio.h>
        #include <sys/wait.h>
        #include <stdlib.h>
        #include <unistd.h>
        int main(int count, char **arguments) {
            char byte;
            for (int left = atoi(arguments[1]); left > 0; left--) {
                pid_t pid = fork();
                if (pid <= 0) return pid < 0 || read(0, &byte, 1);
            }
            puts("ready");
            fflush(stdout);
            while (wait(NULL) > 0);
        }';
    $folder = file_tree(['sleepers.c' => $source]);
    run(['cc', '-static', '-o', "$folder/sleepers", "$folder/sleepers.c"]);
    $process = proc_open(["$folder/sleepers", (string) $count], [['pipe', 'r'], ['pipe', 'w']], $pipes);
    fgets($pipes[1]) === "ready\n" || throw new RuntimeException("This user may not start $count processes.");
    return [$process, $pipes[0]];
}

/** The seconds until a job is listed that has run for a while before it opens the card. */
function seconds_until_listed(string $root, int $age): float
{
    $script = 'read line; exec 3<"$0"; read line';
    $job = proc_open(['sh', '-c', $script, "$root/dev/dri/renderD128"], [['pipe', 'r']], $pipes);
    $pid = proc_get_status($job)['pid'];
    sleep($age);
    fwrite($pipes[0], "open\n");
    $code = "wait_until(fn () => usleep(50000) ||
        in_array($pid, array_column(cl_get_cards(true, false)[0]['status']['processes'] ?? [], 'pid')), 20);";
    $seconds = seconds(fn () => print run_with_sensors($code, $root, ['opencl.processes' => 1]));
    proc_close($job);
    return $seconds;
}

use_drivers();
use_nvml([]);
$root = file_tree(amdgpu_card('0000:43:00.0') + [
    'proc' => '->/proc',
    'dev/dri/renderD128' => '',
    'sys/class/drm/renderD128/device' => '->../../../bus/pci/devices/0000:43:00.0',
]);
foreach ([2200, 22000] as $count) {
    [$sleepers, $pipe] = start_sleepers($count);
    $monitor = new OpenCL\Tests\Monitor($root, ['interval' => 1.0, 'processes' => true]);
    sleep(5);
    $share = cpu_share($monitor->pid, fn () => sleep(15));
    row("the monitor's share of a core, with $count processes", sprintf('%.2f%%', 100 * $share), $share / 0.05, 1);
    $seconds = max(array_map(fn ($age) => seconds_until_listed($root, $age), [3, 4, 5]));
    row('until a new job is listed, the longest of three', sprintf('%.1f s', $seconds), $seconds / 5, 1);
    $monitor->stop();
    fclose($pipe);
    proc_close($sleepers);
}
