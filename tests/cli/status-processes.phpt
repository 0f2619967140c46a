--TEST--
status --processes lists who uses each card, also beside a monitor that does not publish that
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/command.inc';
require __DIR__ . '/../support/monitor.inc';

// No process has this id, so all that is known of it comes from NVML.
$pid = 1 << 23;
[$ini, $nvml] = use_cards([], []);
update_nvml($nvml, by_address(['compute' => ["$pid 1073741824"], 'process_load' => ["$pid 55"]], []), ["process_$pid" => 'python']);

show_command('status', $ini);
show_command('status --processes', $ini);
show_as('names in JSON', array_column(command_json('status --processes --json', $ini)[0]['status']['processes'], 'name'));
$quoted = command('status --processes', ['opencl.processes' => '"Off"'] + $ini);
show_as('listed where php.ini has "Off" in quotes', str_contains($quoted['out'], 'python'));

foreach (['does not publish them' => false, 'publishes them' => true] as $label => $processes) {
    $monitor = new OpenCL\Tests\Monitor($ini['opencl.system_root'], ['processes' => $processes]);
    $listed = wait_until(fn () => str_contains(command('status --processes', $ini)['out'], 'python'));
    show_as("listed beside a monitor that $label", $listed);
    $monitor->stop();
}
?>
--EXPECT--
$ php-opencl status
#  Address       Name                    Temp  Load              Memory          Power  Health
0  0000:01:00.0  NVIDIA H100 80GB HBM3  61 °C   87%  30 GiB / 79.65 GiB  413 W / 700 W  ok
1  0000:02:00.0  NVIDIA H100 80GB HBM3  61 °C   87%  30 GiB / 79.65 GiB  413 W / 700 W  ok
$ php-opencl status --processes
#  Address       Name                    Temp  Load              Memory          Power  Health  Users
0  0000:01:00.0  NVIDIA H100 80GB HBM3  61 °C   87%  30 GiB / 79.65 GiB  413 W / 700 W  ok      ?(1 GiB)
1  0000:02:00.0  NVIDIA H100 80GB HBM3  61 °C   87%  30 GiB / 79.65 GiB  413 W / 700 W  ok

#      PID  User  Load  Memory  Command
0  8388608  -      55%   1 GiB  python
names in JSON: ["python"]
listed where php.ini has "Off" in quotes: true
listed beside a monitor that does not publish them: true
listed beside a monitor that publishes them: true
