--TEST--
The monitor lists a process that opens a card long after it started, and drops one that closes it
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/processes.inc';
require_no_valgrind();
?>
--FILE--
<?php

require __DIR__ . '/sources.inc';
require __DIR__ . '/../support/monitor.inc';

/** Waits until the monitor lists a process, or no longer does, and returns its name. */
function await(string $root, int $pid, bool $isListed): string
{
    return on_machine($root, 'return wait_until(function () {
        $names = array_column(cl_get_cards(true, false)[0]["status"]["processes"] ?? [], "name", "pid");
        return isset($names[' . $pid . ']) === ' . json_encode($isListed) . ' ? $names[' . $pid . '] ?? "gone" : null;
    });', ['opencl.processes' => 1, 'opencl.status_max_age' => 1]);
}

use_drivers();
use_nvml([]);
$card = amdgpu_card(RADEON) + render_node(RADEON, 128);

$root = file_tree($card + ['proc' => '->/proc']);
$script = 'read line; exec 3<"$0"; read line; exec 3<&-; read line';
$job = proc_open(['bash', '-c', $script, "$root/dev/dri/renderD128"], [['pipe', 'r']], $pipes);
$monitor = new OpenCL\Tests\Monitor($root, ['processes' => true]);
await($root, 1, false);
foreach ([true, false] as $isListed) {
    fwrite($pipes[0], "\n");
    echo 'a real process: ', await($root, proc_get_status($job)['pid'], $isListed), "\n";
}

// In a container with the host's /proc, the pids are not those of system calls.
$root = file_tree($card + init_process() + process_files(400, 'ollama', '/dev/null'));
$monitor = new OpenCL\Tests\Monitor($root, ['processes' => true]);
await($root, 1, false);
file_tree(process_files(500, 'blender', ['pdev' => RADEON, 'client-id' => 2]), $root);
echo 'a new one of another namespace: ', await($root, 500, true), "\n";
file_tree(sysfs_files('proc/400', ['fd/9' => '->/dev/dri/renderD128', 'fdinfo/9' => "drm-pdev:\t" . RADEON]), $root);
echo 'an old one: ', await($root, 400, true), "\n";
?>
--EXPECT--
a real process: bash
a real process: gone
a new one of another namespace: blender
an old one: ollama
