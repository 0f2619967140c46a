--TEST--
A reservation lasts until it is released, or its holder and its job are gone
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

[$ini] = use_idle_cards([]);
$state = fn () => run_on_machine('echo $machine->pick() ? "free" : "reserved";', $ini);
// The job reuses the low descriptors, as shell scripts do.
$starts = '$reservation = $machine->reserve();
    $job = proc_open("exec 3>&- 4>&- 5>&- 6>&- 7>&- 8>&- 9>&-; echo \$\$; exec sleep 600", [], $pipes);';

[$holder, , $output] = start(machine_command("$starts fgets(STDIN);", $ini));
$job = (int) fgets($output);
echo 'both run: ', $state(), "\n";
proc_terminate($holder, 9);
proc_close($holder);
echo 'the holder is killed: ', $state(), "\n";
send_signal($job, 'KILL');
wait_until(fn () => !is_running($job));
echo 'the job too: ', $state(), "\n";

[$holder, $input, $output] = start(machine_command("$starts fgets(STDIN); \$reservation->release();", $ini));
$job = (int) fgets($output);
fclose($input);
proc_close($holder);
echo 'released while the job runs: ', $state(), "\n";
send_signal($job, 'KILL');

$earlier = '$child = proc_open(["sleep", "600"], [], $pipes); $machine->reserve(); echo proc_get_status($child)["pid"], "\n";';
[$holder, , $output] = start(machine_command($earlier, $ini));
$child = (int) fgets($output);
proc_close($holder);
echo 'only a child from before it is left: ', $state(), "\n";
send_signal($child, 'KILL');
?>
--EXPECT--
both run: reserved
the holder is killed: reserved
the job too: free
released while the job runs: free
only a child from before it is left: free
