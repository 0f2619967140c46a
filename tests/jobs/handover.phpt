--TEST--
The memory of a job that has just ended counts against no other, though the monitor's sample still shows it
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

require __DIR__ . '/../support/monitor.inc';

$card = fn (int $used) => ['memory_reserved' => 0, 'memory_total' => 80 * GIB, 'memory_used' => $used * GIB] + IDLE;
[$ini] = use_idle_cards($card(40) + ['minor' => 0]);
file_tree(['dev/nvidia0' => '', 'dev/nvidiactl' => ''], $ini['opencl.system_root']);
// The monitor keeps the NVML that shows the job. It is stopped, since a newer sample of its own would count.
$monitor = new OpenCL\Tests\Monitor($ini['opencl.system_root'], ['interval' => 2]);
send_signal($monitor->pid, 'STOP');
$nvml = use_nvml(by_address($card(0)));

show_command('run --memory 60G -- echo ran', $ini);
$allocate = sprintf('update_nvml(%s, %s);', var_export($nvml, true), var_export(by_address($card(30)), true));
echo run_on_machine('echo "30 GiB: ", ids($machine->reserve(30 * GIB, shared: true)), "\n";
    show_as("the setting", ini_get("opencl.status_max_age"));
    ini_set("opencl.status_max_age", "0");' . $allocate . '
    echo "and the other 50: ", ids($machine->reserve(50 * GIB, shared: true)), "\n";', $ini);
?>
--EXPECT--
$ php-opencl run --memory 60G -- echo ran
ran
30 GiB: pci-01-00-0
the setting: "1"
and the other 50: pci-01-00-0
