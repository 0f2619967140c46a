--TEST--
events tells what happened to a card, and clear ends an incident that outlived the monitor
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/command.inc';
require __DIR__ . '/../health/incidents.inc';

$server = new OpenCL\Tests\GpuServer(['0000:01:00.0' => [], '0000:02:00.0' => []]);
$ini = ['opencl.system_root' => $server->root];
show_command('events', $ini);

$server->start();
$server->xid(79);
wait_until(fn () => in_array('critical', array_column(command_json('events --json', $ini), 'health')));
$server->monitor->stop();
show_command('status --query number,health --csv', $ini);

foreach (['clear', 'clear h100', 'clear 7', 'clear 1', 'clear 0', 'events --since x', 'events --since 2099-01-01'] as $line) {
    show_command($line, $ini);
}
echo preg_replace('/\d{4}-\d\d-\d\d [\d:]+/', 'TIME', command('events 01:00.0', $ini)['out']);
foreach (['1', '0 --since 1H', 'PCI-01-00-0 --since yesterday', '0 --since 0s'] as $arguments) {
    show_as($arguments, array_column(command_json("events $arguments --json", $ini), 'kind'));
}
$server->replaceCards(['0000:02:00.0' => []]);
echo 'a card that is gone: ', preg_split('/  +/', explode("\n", command('events', $ini)['out'])[1])[1], "\n";
?>
--EXPECT--
$ php-opencl events
No event was logged. Only the monitor logs them.
$ php-opencl status --query number,health --csv
number,health
0,critical
1,ok
$ php-opencl clear
! php-opencl: clear needs a card
! Try `php-opencl clear --help`.
exit 2
$ php-opencl clear h100
! php-opencl: "h100" matches the cards 0, 1; name one
exit 1
$ php-opencl clear 7
! php-opencl: no card matches "7"; `php-opencl status` shows them all
exit 1
$ php-opencl clear 1
pci-02-00-0 has no incident.
Its health is ok.
$ php-opencl clear 0
The incidents of pci-01-00-0 are cleared.
Its health is ok.
$ php-opencl events --since x
! php-opencl: --since takes an age such as 12h, or a time in the past, not "x"
! Try `php-opencl events --help`.
exit 2
$ php-opencl events --since 2099-01-01
! php-opencl: --since takes an age such as 12h, or a time in the past, not "2099-01-01"
! Try `php-opencl events --help`.
exit 2
Time                     #  Health    Event
TIME UTC  0  critical  Xid 79: the card has fallen off the bus.
TIME UTC  0  critical  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 reported Xid 79 on TIME UTC: the card has fallen off the bus.
1: []
0 --since 1H: ["xid","health"]
PCI-01-00-0 --since yesterday: ["xid","health"]
0 --since 0s: []
a card that is gone: pci-01-00-0
