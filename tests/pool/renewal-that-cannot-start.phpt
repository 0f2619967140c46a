--TEST--
A renewal that cannot start a child keeps the devices, and says so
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

use_drivers('nvidia-h100');
$code = <<<'PHP'
    all_devices();
    for ($files = []; $file = @fopen('/dev/null', 'r'); $files[] = $file);
    cl_refresh();
    cl_refresh();
    $files = [];
    show(device_names(), finding_codes());
    cl_refresh();
    show(device_names(), finding_codes());
    PHP;
$command = [...php_command(), '-r', "require '" . __DIR__ . "/../support/harness.inc'; $code"];
echo run(['sh', '-c', 'ulimit -n 100 && exec "$@"', 'sh', ...$command])['out'];
?>
--EXPECT--
["NVIDIA H100 80GB HBM3"] ["child_not_started"]
["NVIDIA H100 80GB HBM3"] []
