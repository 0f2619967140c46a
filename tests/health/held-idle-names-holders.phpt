--TEST--
The note on a card that is held idle names its holders only to a reader that sees processes
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/processes.inc';
require_no_valgrind();
?>
--FILE--
<?php

require __DIR__ . '/machines.inc';

use_drivers();
$holders = array_map(fn ($pid) => "$pid 4096", range(4000001, 4000005));
$nvml = use_nvml([HEALTH_ADDRESS => ['compute' => $holders, 'temperature' => 88] + IDLE_CARD], ['process_4000001' => 'train']);
$root = file_tree(nvidia_card(HEALTH_ADDRESS));
$past = file_tree(['past' => str_repeat(' ', 600)]) . '/past';
$monitor = new OpenCL\Tests\Monitor($root, ['processes' => true], [], shim(['SHIM_PAST' => $past]));
file_put_contents($past, '');

$read = 'require ' . var_export(__DIR__ . '/machines.inc', true) . ';
    echo wait_until(fn () => array_column(cl_diagnose(true, false), "message", "code")["card_held_idle"] ?? null), "\n";';
foreach ([0, 1] as $processes) {
    echo run_with_sensors($read, $root, ['opencl.processes' => $processes]);
}
show_as('the log names one', str_contains(file_get_contents("$monitor->file.events"), 'train'));
?>
--EXPECTF--
The NVIDIA H100 80GB HBM3 at 0000:01:00.0 has had memory held with no load since %d-%d-%d %d:%d UTC.
The NVIDIA H100 80GB HBM3 at 0000:01:00.0 has had memory held with no load since %d-%d-%d %d:%d UTC. It is held by train (pid 4000001), a process (pid 4000002), a process (pid 4000003) and 2 more.
the log names one: false
