--TEST--
The benchmark shrinks its work to fit a simulator, which finds no error in its kernels
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/compute.inc';
require_pocl();
require_oclgrind();
?>
--FILE--
<?php
require __DIR__ . '/compute.inc';
$log = temp_folder() . '/log';
$result = run_bench(['--json'], ['opencl.timeout' => slowed(60)], [
    'OCL_ICD_VENDORS' => file_tree(['oclgrind.icd' => OCLGRIND]),
    'OCLGRIND_LOG' => $log,
]);
[$entry] = json_decode($result['out'], true);
show($result['status'], $entry['verified'], $entry['errors'], $entry['clock'], array_keys(array_filter($entry['measured'])));
show(file_get_contents($log));
?>
--EXPECT--
0 true [] "device" ["flops","flops_fp64","ips","bandwidth"]
""
