--TEST--
monitor serves other commands, refuses a second of its kind, and leaves only its incidents
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/command.inc';

/** Starts `php-opencl monitor`, and returns its process once the file is there. */
function start_monitor(string $file, array $ini, string ...$options): mixed
{
    $process = proc_open([...php_command($ini), COMMAND, 'monitor', '--interval=0.05', ...$options], [], $pipes);
    register_shutdown_function(fn () => is_resource($process) && stop_monitor($process));
    wait_until(fn () => file_exists($file));
    return $process;
}

/** Returns its exit code. */
function stop_monitor(mixed $process, int $signal = 15): int
{
    proc_terminate($process, $signal);
    return proc_close($process);
}

[$ini, $nvml] = use_cards([]);
$folder = $ini['opencl.system_root'] . '/run/php-opencl';

foreach (['SIGTERM' => 15, 'Ctrl-C' => 2] as $name => $signal) {
    $monitor = start_monitor("$folder/monitor", $ini);
    // This reader has no NVML, so its figures can come only from the monitor.
    $read = fn () => command('status', $ini, ['LD_LIBRARY_PATH' => null])['out'];
    wait_until(fn () => str_contains($read(), '°C'));
    echo $read();
    show_result('monitor', str_replace($folder, 'FOLDER', command('monitor', $ini)));
    show_as("exit on $name", stop_monitor($monitor, $signal));
    show_as('files left', array_slice(scandir($folder), 2));
}

$file = temp_folder() . '/elsewhere';
$monitor = start_monitor($file, $ini, '--output', $file);
$read = fn () => command('check', $ini + ['opencl.monitor' => $file], ['LD_LIBRARY_PATH' => null])['out'];
show_as('read from --output', wait_until(fn () => str_contains($read(), '1 healthy card')));
?>
--EXPECT--
#  Address       Name                    Temp  Load              Memory          Power  Health
0  0000:01:00.0  NVIDIA H100 80GB HBM3  61 °C   87%  30 GiB / 79.65 GiB  413 W / 700 W  ok
$ php-opencl monitor
! php-opencl: another monitor is already publishing to FOLDER/monitor
exit 1
exit on SIGTERM: 0
files left: ["monitor.incidents"]
#  Address       Name                    Temp  Load              Memory          Power  Health
0  0000:01:00.0  NVIDIA H100 80GB HBM3  61 °C   87%  30 GiB / 79.65 GiB  413 W / 700 W  ok
$ php-opencl monitor
! php-opencl: another monitor is already publishing to FOLDER/monitor
exit 1
exit on Ctrl-C: 0
files left: ["monitor.incidents"]
read from --output: true
