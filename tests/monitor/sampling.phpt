--TEST--
cl_get_sampling() tells a monitor that runs from one that died and from none, and how long each source took
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/machine.inc';

use_drivers();
use_nvml(['0000:01:00.0' => ['power' => 'sleep 60']]);
$root = file_tree(nvidia_card('0000:01:00.0') + amdgpu_card('0000:43:00.0'));
$code = '["monitor" => $monitor, "published_at" => $time, "sources" => $sources] = cl_get_sampling();
    show($monitor, dated: $time && abs($time - time()) < 60, sources: array_column($sources, "success"),
        nvml_took_its_time: $sources["nvml"]["duration"] >= 0.06, amdgpu_is_timed: $sources["amdgpu"]["duration"] > 0);';
echo 'never ran: ', run_with_sensors($code, $root);

$monitor = new OpenCL\Tests\Monitor($root);
echo 'runs: ', run_reader($code, $root);
echo run_reader('show_as("has timed a probe", wait_until(fn () => cl_get_sampling()["probe_duration"]) > 0);', $root);
$monitor->stop();
echo 'stopped: ', run_with_sensors($code, $root);

$monitor = new OpenCL\Tests\Monitor($root);
$monitor->stop(9);
run_reader('wait_until(fn () => cl_get_sampling()["monitor"] !== "up");', $root);
echo 'killed: ', run_with_sensors($code, $root);
?>
--EXPECT--
never ran: "none" dated=false sources=[true,true] nvml_took_its_time=true amdgpu_is_timed=true
runs: "up" dated=true sources=[true,true] nvml_took_its_time=true amdgpu_is_timed=true
has timed a probe: true
stopped: "none" dated=false sources=[true,true] nvml_took_its_time=true amdgpu_is_timed=true
killed: "down" dated=true sources=[true,true] nvml_took_its_time=true amdgpu_is_timed=true
