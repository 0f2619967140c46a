--TEST--
A default reader uses a monitor of any interval, and one that wants fresher figures still gets its faults and history
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/processes.inc';
require_no_valgrind();
?>
--FILE--
<?php

require __DIR__ . '/machine.inc';

use_drivers();
$root = file_tree(nvidia_card('0000:01:00.0') + nvidia_card('0000:02:00.0'));
use_nvml(['0000:01:00.0' => ['temperature' => 50], '0000:02:00.0' => ['handle' => NVML_LOST]]);
$monitor = new OpenCL\Tests\Monitor($root, ['interval' => 2]);

// The readers' NVML says otherwise, which shows whose figure each is. Only the monitor counts Xids.
use_nvml(['0000:01:00.0' => ['temperature' => 70], '0000:02:00.0' => []]);
$code = 'show(states: status_column("state", false), temperatures: status_column("temperature", false),
    xids: status_column("xid_errors", false), history: count(cl_get_history()), monitor: cl_get_sampling()["monitor"]);';
echo 'default: ', run_with_sensors($code, $root);
echo 'fresher: ', run_with_sensors($code, $root, ['opencl.status_max_age' => 0]);

use_nvml(['0000:01:00.0' => ['clock' => 'crash'], '0000:02:00.0' => []]);
echo 'fresher, and first to see a fault: ', run_with_sensors($code, $root, ['opencl.status_max_age' => 0]);
?>
--EXPECT--
default: states=["ok","lost"] temperatures=[50.0,null] xids=[0,null] history=2 monitor="up"
fresher: states=["ok","lost"] temperatures=[70.0,null] xids=[0,null] history=2 monitor="up"
fresher, and first to see a fault: states=["unresponsive","lost"] temperatures=[null,null] xids=[0,null] history=2 monitor="up"
