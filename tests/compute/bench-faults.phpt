--TEST--
php-opencl bench survives a driver that crashes, exits, hangs or computes wrongly
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/compute.inc';
require_pocl();
?>
--FILE--
<?php
require __DIR__ . '/compute.inc';
use_pocl();
foreach (['crash', 'exit', 'hang', 'wrong'] as $fault) {
    $result = run_bench([], meddler() + ['opencl.timeout' => $fault === 'hang' ? slowed(2) : slowed(60)], ['MEDDLE' => $fault]);
    echo $result['status'], unslowed(strstr($result['out'], "\n"), 4);
}
echo strstr(run_bench([], ['opencl.compute' => 0])['out'], "\n");
?>
--EXPECT--
1
   Failed. Starting the driver: the process was ended by signal 9
   last \u001b[31mwords
1
   Failed. Starting the driver: the process exited with status 0
1
   Failed. Starting the driver: no answer within 4 s
1
   Failed. Checking a known result: the device computed a wrong result

   Failed. Starting the driver: cl_create_context(): CL_INVALID_OPERATION: Computing is turned off by opencl.compute=0
