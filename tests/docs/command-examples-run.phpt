--TEST--
Every command in docs/command.md prints what the page shows
--EXTENSIONS--
opencl
--SKIPIF--
<?php
file_exists(__DIR__ . '/../../docs/command.md') || exit('skip needs the docs');
?>
--FILE--
<?php
require __DIR__ . '/../cli/command.inc';

$cards = [
    '0000:01:00.0' => [],
    '0000:02:00.0' => ['temperature' => 87, 'throttle' => 0x4, 'power' => null],
    '0000:03:00.0' => ['ecc_errors' => 7, 'utilization' => 0],
];
$root = file_tree(nvidia_card('0000:01:00.0') + nvidia_card('0000:02:00.0') + nvidia_card('0000:03:00.0'));

$page = file_get_contents(PROJECT_ROOT . '/docs/command.md');
preg_match_all('/^\$ php-opencl ([^\n]*)\n(.*?)^```/ms', $page, $examples, PREG_SET_ORDER);
foreach ($examples as [, $arguments, $shown]) {
    use_server();
    use_nvml($cards);
    $printed = command($arguments, ['opencl.system_root' => $root])['out'];
    echo "$arguments: ", $printed === $shown ? "as shown\n" : "\n$printed";
}
?>
--EXPECT--
status: as shown
status --query id,temperature,utilization --csv: as shown
list: as shown
info 0 global_mem_size: as shown
