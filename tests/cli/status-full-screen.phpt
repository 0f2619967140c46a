--TEST--
status --watch fills a terminal: it fits 80×24, sorts, scrolls, follows a resize, and leaves the terminal as it was
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/harness.inc';
require_programs('tmux');
?>
--FILE--
<?php
require __DIR__ . '/command.inc';

$cards = $processes = [];
foreach (range(0, 7) as $number) {
    $pid = (1 << 23) + $number;
    $cards[] = ['utilization' => [10, 100, 30, 0, 50, 60, 70, 80][$number], 'compute' => ["$pid 1073741824"]];
    $processes["process_$pid"] = "job$number";
}
[$ini, $nvml] = use_cards(...$cards);
update_nvml($nvml, by_address(...$cards), $processes);
$line = implode(' ', array_map('escapeshellarg', [...php_command($ini + ['opencl.processes' => 1]), COMMAND]));
$folder = file_tree(['watch' => "echo \$\$ >pid; exec $line status --watch 0.2"]);

$tmux = fn (string ...$words) => run(['tmux', '-u', '-f', '/dev/null', '-S', "$folder/tmux", ...$words], [], $folder)['out'];
// Unlike bash, dash does not mend the terminal after a program that was killed.
$tmux('new-session', '-d', '-x', '80', '-y', '24', 'env', 'PS1=$ ', 'sh');
register_shutdown_function($tmux, 'kill-server');
// One capture can catch a frame half drawn, so two must agree.
$steady = fn () => ($text = $tmux('capture-pane', '-p')) === $tmux('capture-pane', '-p') ? $text : '';
$await = fn (string $pattern) => wait_until(fn () => preg_match($pattern, $text = $steady()) ? $text : null);
$press = fn (string ...$keys) => $tmux('send-keys', ...$keys);
$order = fn (string $screen) => preg_match_all('/^(\d) H100/m', $screen, $numbers) ? implode($numbers[1]) : '';

$press('stty -g >before; sh watch', 'Enter');
echo substr(strstr($await('/^1 H100.* █{7,} /mu'), "\n"), 1);

$press('s');
show_as('by load', $order($await('/sort: load/')));
$tmux('resize-window', '-x', '120', '-y', '8');
show_as('on 8 rows', $order($screen = $await('/scroll: 1-6 of 19/')), wholeName: str_contains($screen, 'H100 80GB HBM3'));
$press('Down', 'j');
show_as('two down', $order($await('/scroll: 3-8 of/')));
$press('End');
show_as('at the end', str_contains($await('/scroll: 14-19 of/'), 'job3'));
$tmux('resize-window', '-x', '80', '-y', '24');

$ends = ['q' => fn () => $press('q'), 'Ctrl-C' => fn () => $press('C-c')];
foreach (['TERM', 'KILL'] as $signal) {
    $ends["SIG$signal"] = fn () => run(['sh', '-c', "kill -$signal \$(cat pid)"], [], $folder);
}
foreach ($ends as $name => $end) {
    $await('/q quit/');
    $end();
    wait_until(fn () => $tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}') === "0 1 1\n");
    $terminal = trim($tmux('display', '-p', '#{pane_tty}'));
    $isRestored = wait_until(fn () => run(['stty', '-g', '-F', $terminal])['out'] === file_get_contents("$folder/before"));
    show_as("restored after $name", $isRestored);
    $press("sh watch; echo \"the run after $name exits with \$?\"", 'Enter');
}
$await('/q quit/');
$press('q');
show_as('q exits with 0', (bool) $await('/after SIGKILL exits with 0/'));
?>
--EXPECT--
# Name           Load       History  Memory   GiB Temp Power Activity Health
0 H100 80GB HBM3 ▌····  10%  ▁▁▁▁▁▁▁ █▉···  30/80 61°C  413W -        ok
1 H100 80GB HBM3 █████ 100%  ███████ █▉···  30/80 61°C  413W -        ok
2 H100 80GB HBM3 █▌···  30%  ▃▃▃▃▃▃▃ █▉···  30/80 61°C  413W -        ok
3 H100 80GB HBM3 ·····   0%  ▁▁▁▁▁▁▁ █▉···  30/80 61°C  413W -        ok
4 H100 80GB HBM3 ██▌··  50%  ▅▅▅▅▅▅▅ █▉···  30/80 61°C  413W -        ok
5 H100 80GB HBM3 ███··  60%  ▅▅▅▅▅▅▅ █▉···  30/80 61°C  413W -        ok
6 H100 80GB HBM3 ███▌·  70%  ▆▆▆▆▆▆▆ █▉···  30/80 61°C  413W -        ok
7 H100 80GB HBM3 ████·  80%  ▇▇▇▇▇▇▇ █▉···  30/80 61°C  413W -        ok

#      PID  User  Load  Memory  Command
0  8388608  -       0%   1 GiB  job0
1  8388609  -       0%   1 GiB  job1
2  8388610  -       0%   1 GiB  job2
3  8388611  -       0%   1 GiB  job3
4  8388612  -       0%   1 GiB  job4
5  8388613  -       0%   1 GiB  job5
6  8388614  -       0%   1 GiB  job6
7  8388615  -       0%   1 GiB  job7



q quit   s sort: number
by load: "17654203"
on 8 rows: "17654" wholeName=true
two down: "765420"
at the end: true
restored after q: true
restored after Ctrl-C: true
restored after SIGTERM: true
restored after SIGKILL: true
q exits with 0: true
