--TEST--
A result is renewed by age, and a troubled one after 30 s and then less and less often
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/harness.inc';
require __DIR__ . '/../support/processes.inc';
require_no_valgrind();
?>
--INI--
opencl.system_root=/nonexistent
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';
require __DIR__ . '/../support/processes.inc';

// Steps the clock by ten seconds at a time, and prints the seconds between probes.
$code = <<<'PHP'
    $probes = [];
    for ($now = 0; $now <= 1300; $now += 10) {
        file_put_contents(getenv('SHIM_CLOCK'), str_repeat(' ', $now));
        cl_get_platform_ids();
        $probes[count(file(getenv('LOG')))] ??= $now;
    }
    show(array_map(fn ($a, $b) => $b - $a, array_slice($probes, 0, -1), array_slice($probes, 1)));
    PHP;
$unserved = file_tree(pci_device('0000:03:00.0', 0x1002, 0x744c, 'amdgpu'));
$cases = [
    ['nvidia-h100', []],
    ['nvidia-h100', ['opencl.max_age' => 0]],
    ['crash-on-load', []],
    ['crash-on-load', ['opencl.max_age' => 0]],
    ['nvidia-h100', ['opencl.system_root' => $unserved, 'opencl.max_age' => 400]],
    [recording('Empty', []), []],
];
foreach ($cases as [$recording, $ini]) {
    $log = pid_log();
    use_drivers($recording, "on-load log $log\n");
    echo run_php($code, $ini, shim(['SHIM_CLOCK' => temp_folder() . '/clock', 'LOG' => $log]));
}
?>
--EXPECT--
[300,300,300,300]
[]
[30,60,120,240,300,300]
[30,60,120,240,480]
[30,60,120,240,400,400]
[30,60,120,240,300,300]
