--TEST--
status --watch takes a new sample each round, and ends when its reader leaves
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/command.inc';
use_drivers();
use_nvml([]);
$root = file_tree(amdgpu_card('0000:43:00.0'));

$command = [...php_command(['opencl.system_root' => $root]), COMMAND, 'status', '--watch=0.1', '--json'];
$process = proc_open($command, [1 => ['pipe', 'w'], 2 => ['pipe', 'w']], $pipes);
$next = fn () => json_decode(fgets($pipes[1]), true)[0]['status'];

[$first, $second] = [$next(), $next()];
show_as('first load', $first['utilization']);
show_as('second sample is newer', $second['sampled_at'] > $first['sampled_at']);
file_tree(['sys/bus/pci/devices/0000:43:00.0/gpu_busy_percent' => "99\n"], $root);
show_as('a change shows', wait_until(fn () => $next()['utilization'] === 0.99));

fclose($pipes[1]);
show_as('errors', stream_get_contents($pipes[2]));
show_as('exit', proc_close($process));

$text = run(['sh', '-c', '"$@" | head -n 6', 'sh', ...array_slice($command, 0, -1)])['out'];
show_as('into a pipe', rounds: preg_match_all('/^0  0000:43:00.0 /m', $text), escapes: substr_count($text, "\e"));
?>
--EXPECT--
first load: 0.42
second sample is newer: true
a change shows: true
errors: ""
exit: 0
into a pipe: rounds=2 escapes=0
