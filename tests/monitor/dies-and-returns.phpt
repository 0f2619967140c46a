--TEST--
A reader takes its own samples once the monitor has stalled or died, and returns to it
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/machine.inc';

use_drivers();
use_nvml(['0000:01:00.0' => []]);
$root = file_tree(nvidia_card('0000:01:00.0'));
$monitor = new OpenCL\Tests\Monitor($root);

// One reader lives through it all, as a queue worker would.
$code = 'require ' . var_export(__DIR__ . '/machine.inc', true) . ';
    while ($wanted = fgets(STDIN)) {
        wait_until(fn () => statuses("state") === ["pci-01-00-0" => trim($wanted)]);
        show(states: statuses("state"), findings: array_column(cl_diagnose(false, false), "code"));
    }';
$command = [...php_command(['opencl.system_root' => $root]), '-r', $code];
$reader = proc_open($command, [['pipe', 'r'], ['pipe', 'w']], $pipes, null, environment(['LD_LIBRARY_PATH' => null]));
$await = function (string $label, string $state) use ($pipes): void {
    fwrite($pipes[0], "$state\n");
    echo "$label: ", fgets($pipes[1]);
};

$await('running', 'ok');
send_signal($monitor->pid, 'STOP');
$await('stalled', 'unsupported');
send_signal($monitor->pid, 'CONT');
$await('going on', 'ok');
echo run_reader('show_as("the history has a gap", in_array(null, cl_get_history()["pci-01-00-0"]["power"], true));', $root);

$children = descendants_of($monitor->pid);
$monitor->stop(9);
$await('killed', 'unsupported');
show_as('children left', array_filter($children, 'is_running'));
file_put_contents($monitor->file, 'damaged meanwhile');
$monitor = new OpenCL\Tests\Monitor($root);
$await('started again', 'ok');
?>
--EXPECT--
running: states={"pci-01-00-0":"ok"} findings=[]
stalled: states={"pci-01-00-0":"unsupported"} findings=["monitor_down"]
going on: states={"pci-01-00-0":"ok"} findings=[]
the history has a gap: true
killed: states={"pci-01-00-0":"unsupported"} findings=["monitor_down"]
children left: []
started again: states={"pci-01-00-0":"ok"} findings=[]
