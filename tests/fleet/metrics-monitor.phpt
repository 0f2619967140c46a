--TEST--
The metrics tell of the monitor and its sources, and with it wait for a slow OpenCL driver but not for a hung one
--EXTENSIONS--
opencl
--SKIPIF--
<?php
getenv('SKIP_PERF_SENSITIVE') && exit('skip a memory checker is too slow for its time-outs');
?>
--FILE--
<?php
require __DIR__ . '/samples.inc';

function show_metrics(string $case, array $machine): void
{
    // A command that waited out this time-out would fail the test.
    $machine['ini']['opencl.timeout'] = 300;
    $lines = explode("\n", php_opencl($machine, 'metrics')['out']);
    $shown = '/^opencl_(monitor_up|source_|card_(power_watts|devices)|finding_info\{code="driver_)/';
    echo "$case:\n  ", implode("\n  ", preg_grep($shown, $lines)), "\n";
}

$slow = h100_machine([[]], ["on-load sleep 1600\n"]);
$slowMonitor = start_monitor($slow);

$machine = h100_machine([[]]);
show_metrics('no monitor', $machine);
$monitor = start_monitor($machine);
install_driver($machine['env']['OCL_ICD_VENDORS'], 'hung', 'hang-on-load');
show_metrics('a driver that hangs', $machine);
unlink("{$machine['env']['OCL_ICD_VENDORS']}/hung.icd");
$monitor->stop(9);

$probeDuration = [...php_command($slow['ini']), '-r', 'echo cl_get_sampling()["probe_duration"];'];
wait_until(fn () => run($probeDuration, $slow['env'])['out'] !== '');
show_metrics('a driver that is slow', $slow);

wait_until(fn () => str_contains(php_opencl($machine, 'metrics')['out'], "\nopencl_monitor_up 0"));
show_metrics('a monitor that died', $machine);
?>
--EXPECTF--
no monitor:
  opencl_source_success{source="nvml"} 1
  opencl_source_duration_seconds{source="nvml"} %f
  opencl_card_devices{card="pci-01-00-0"} 1
  opencl_card_power_watts{card="pci-01-00-0"} 412.5
a driver that hangs:
  opencl_monitor_up 1
  opencl_source_success{source="nvml"} 1
  opencl_source_duration_seconds{source="nvml"} %f
  opencl_card_devices{card="pci-01-00-0"} 1
  opencl_card_power_watts{card="pci-01-00-0"} 412.5
  opencl_finding_info{code="driver_timeout",severity="error",subject="%s/hung.icd"} 1
a driver that is slow:
  opencl_monitor_up 1
  opencl_source_success{source="nvml"} 1
  opencl_source_duration_seconds{source="nvml"} %f
  opencl_card_devices{card="pci-01-00-0"} 1
  opencl_card_power_watts{card="pci-01-00-0"} 412.5
a monitor that died:
  opencl_monitor_up 0
  opencl_source_success{source="nvml"} 1
  opencl_source_duration_seconds{source="nvml"} %f
  opencl_card_devices{card="pci-01-00-0"} 1
  opencl_card_power_watts{card="pci-01-00-0"} 412.5
