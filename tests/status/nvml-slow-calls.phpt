--TEST--
The calls that are slow on a real card are made only where they are needed
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/processes.inc';
require_no_valgrind();
?>
--FILE--
<?php

require __DIR__ . '/../health/incidents.inc';
require_once __DIR__ . '/../support/processes.inc';

use_drivers();
use_nvml(['0000:01:00.0' => ['gpm_1' => 'crash'] + gpm(96)]);
echo 'no load from GPM: ', run_with_sensors('show_status("state", "compute_unit_utilization");', [], ['opencl.status_span' => 0.1]);

use_nvml(['0000:01:00.0' => ['inforom' => 'error 14']]);
echo 'a quick sample: ', run_with_sensors('show_status("state", "inforom_damaged");');
foreach (['check', 'doctor', 'status --all'] as $command) {
    $output = run([...php_command(), PROJECT_ROOT . '/bin/php-opencl', ...explode(' ', $command)])['out'];
    show_as("$command checks the InfoROM", str_contains($output, 'has a damaged InfoROM'));
}

$clock = file_tree(['clock' => '']) . '/clock';
foreach (shim(['SHIM_CLOCK' => $clock]) as $name => $value) {
    putenv("$name=$value");
}
$server = new OpenCL\Tests\GpuServer(['0000:01:00.0' => []]);
$server->start();
// The firmware's version shows that the facts were read again.
foreach ([310, 3310] as $seconds) {
    $server->change(['inforom' => 'error 14', 'vbios' => "v$seconds"]);
    file_put_contents($clock, str_repeat(' ', $seconds), FILE_APPEND);
    echo "the monitor, $seconds s later: ", $server->read("
        wait_until(fn () => cl_get_cards(true, false)[0]['hardware']['firmware'] === 'v$seconds');
        show(cl_get_cards(true, false)[0]['status']['inforom_damaged']);");
}
?>
--EXPECT--
no load from GPM: pci-01-00-0: state="ok" compute_unit_utilization=0.96
a quick sample: pci-01-00-0: state="ok" inforom_damaged=null
check checks the InfoROM: true
doctor checks the InfoROM: true
status --all checks the InfoROM: true
the monitor, 310 s later: false
the monitor, 3310 s later: true
