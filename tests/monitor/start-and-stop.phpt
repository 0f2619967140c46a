--TEST--
Readers use a monitor unasked, a second one is refused, and SIGTERM leaves no file and no child
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/machine.inc';

use_drivers(h100_server(1));
$nvml = use_nvml(['0000:01:00.0' => []]);
$root = file_tree(nvidia_card('0000:01:00.0') + amdgpu_card('0000:43:00.0'));
$read = 'show(loads: statuses("utilization"), deviceTemperature: cl_get_device_status(all_devices()[0])["temperature"]);';
echo 'before: ', run_reader($read, $root);

$monitor = new OpenCL\Tests\Monitor($root, ['processes' => true]);
echo 'with a monitor: ', run_reader($read, $root);
echo 'opencl.monitor empty: ', run_reader($read, $root, ['opencl.monitor' => '']);
echo 'opencl.status_max_age below the interval: ', run_reader($read, $root, ['opencl.status_max_age' => 0.01]);
echo 'named by a container: ', run_reader('show(loads: statuses("utilization"));', '/nonexistent', ['opencl.monitor' => $monitor->file]);
echo str_replace($root, 'ROOT', run_reader('show_error(cl_run_monitor(...));', $root));
show_as('starts of NVML', nvml_starts($nvml));

$children = descendants_of($monitor->pid);
show_as('files', array_values(preg_grep('/^\.|\.new$/', scandir(dirname($monitor->file)), PREG_GREP_INVERT)));
show_as('exit status', $monitor->stop());
show_as('left', files: scandir(dirname($monitor->file)), hadChildren: count($children) > 0, children: array_filter($children, 'is_running'));
echo 'after: ', run_reader($read, $root);
?>
--EXPECT--
before: loads={"pci-01-00-0":null,"pci-43-00-0":0.42} deviceTemperature=null
with a monitor: loads={"pci-01-00-0":0.87,"pci-43-00-0":0.42} deviceTemperature=61.0
opencl.monitor empty: loads={"pci-01-00-0":null,"pci-43-00-0":0.42} deviceTemperature=null
opencl.status_max_age below the interval: loads={"pci-01-00-0":0.87,"pci-43-00-0":0.42} deviceTemperature=61.0
named by a container: loads={"pci-01-00-0":0.87,"pci-43-00-0":0.42}
OpenCL\OpenCLException: Another monitor is already publishing to ROOT/run/php-opencl/monitor
starts of NVML: 1
files: ["monitor","monitor.history","monitor.incidents","monitor.lock","monitor.processes"]
exit status: 0
left: files=[".","..","monitor.incidents"] hadChildren=true children=[]
after: loads={"pci-01-00-0":null,"pci-43-00-0":0.42} deviceTemperature=null
