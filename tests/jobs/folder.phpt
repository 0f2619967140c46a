--TEST--
Nothing in the folder makes a process write, delete or hang, and a folder that cannot be used is an error
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

[$ini] = use_idle_cards([]);
$folder = $ini['opencl.reservations'];
$reserve = 'umask(077); try { echo ids($machine->reserve()), "\n"; } catch (OpenCL\Exception\CannotReserve $error) {
    echo strtok($error->getMessage(), "\n"), "\n"; }';
$show = fn (string $label, array $changes = []) => print("$label: "
    . preg_replace(['~/\S+ for~', '/\. All users.*/'], ['FOLDER for', ''], run_on_machine($reserve, $changes + $ini)));

$show('first use');
printf("modes: %o %o\n", fileperms($folder) & 07777, fileperms(glob("$folder/*")[0]) & 07777);

$outside = file_tree(['precious' => 'text']);
file_tree(['0000000000000001' => "->$outside/precious", '0000000000000002' => "->$outside/missing"], $folder);
file_tree(['0000000000000003/file' => '', 'notes' => ''], $folder);
run(['mkfifo', "$folder/0000000000000004"]);
$texts = ['garbage', '[]', '{"since":"x"}', '{"since":1,"slots":{"pci-01-00-0":[]}}', '{"since":1,"slots":[1]}', str_repeat(' ', 70000)];
$texts[] = '{"since":1,"memory":1e308,"slots":{"pci-01-00-0":1,"pci-01-00-0/x":1}}';
foreach ($texts as $number => $text) {
    fwrite($locked[] = fopen("$folder/100000000000000$number", 'x'), $text);
    flock(end($locked), LOCK_EX);
}
$show('among links, a pipe and garbage');
show_as('exit of metrics', command('metrics', $ini)['status']);
show_as('outside', array_slice(scandir($outside), 2), file_get_contents("$outside/precious"));
show_as('planted files that are left', count(preg_grep('/^([01]00000|notes)/', scandir($folder))));

flock($lock = fopen($folder, 'r'), LOCK_EX);
$show('locked by another', ['opencl.timeout' => slowed(0.3)]);
$link = file_tree(['link' => "->$outside"]) . '/link';
$show('a link', ['opencl.reservations' => $link]);
$show('no parent', ['opencl.reservations' => "$outside/missing/folder"]);
echo run_on_machine('show_as("shown", $machine->cards()[0]->reservations());
    try { $machine->pick(); } catch (Exception $error) { echo "pick: ", get_class($error), "\n"; }', ['opencl.reservations' => $link] + $ini);
$result = command('run -- echo ran', ['opencl.reservations' => $link] + $ini);
show_as('run', $result['status'], $result['out'], str_starts_with($result['err'], "php-opencl: cannot use $link"));
?>
--EXPECT--
first use: pci-01-00-0
modes: 1777 644
among links, a pipe and garbage: pci-01-00-0
exit of metrics: 0
outside: ["precious"] "text"
planted files that are left: 12
locked by another: Cannot use FOLDER for reservations: Another process keeps it locked
a link: Cannot use FOLDER for reservations: Not a directory
no parent: Cannot use FOLDER for reservations: No such file or directory
shown: null
pick: OpenCL\Exception\CannotReserve
run: 1 "" true
