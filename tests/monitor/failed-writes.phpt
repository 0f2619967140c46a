--TEST--
The monitor outlasts a failed write and a deleted folder or lock, says so once, and keeps its history
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/machine.inc';

use_drivers();
$root = file_tree(amdgpu_card('0000:43:00.0'));
$monitor = new OpenCL\Tests\Monitor($root, [], ['error_log' => $log = "$root/log"]);
$oldest = fn () => run_reader('echo wait_until(fn () => cl_get_history()["pci-43-00-0"]["times"][0] ?? null);', $root);
$first = $oldest();
$recovers = function (string $label) use ($root, $monitor, $log, $oldest, $first): void {
    for ($i = 0; $i < 3; $i++) {
        $before = @file_get_contents($monitor->file);
        wait_until(fn () => !in_array(@file_get_contents($monitor->file), [false, $before], true));
    }
    $said = preg_replace(['/^\[.*?\] /', '~' . preg_quote($root) . '~'], '', file($log, FILE_IGNORE_NEW_LINES));
    unlink($log);
    echo "$label: ", implode("\n", $said), "\n";
    show(history_kept: $oldest() === $first, locked: str_contains(run_reader('show_error(cl_run_monitor(...));', $root), 'Another'));
};

// A folder in the draft's place fails every write, for root too.
wait_until(fn () => @mkdir("$monitor->file.new"));
wait_until(fn () => file_exists($log));
usleep(200000);
rmdir("$monitor->file.new");
$recovers('failed writes');

unlink("$monitor->file.lock");
$recovers('the lock');

rename(dirname($monitor->file), "$root/old");
$recovers('the folder');
show_as('exit status', $monitor->stop());
?>
--EXPECT--
failed writes: opencl: monitor: Cannot write /run/php-opencl/monitor: File exists
history_kept=true locked=true
the lock: opencl: monitor: Its folder or its lock was deleted, and has been made again
history_kept=true locked=true
the folder: opencl: monitor: Its folder or its lock was deleted, and has been made again
history_kept=true locked=true
exit status: 0
