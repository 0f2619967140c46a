--TEST--
A late LD_LIBRARY_PATH finds a driver, and listing needs no temporary folder
--EXTENSIONS--
opencl
--INI--
opencl.system_root=/nonexistent
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$driver = vendors('nvidia-h100');
use_vendors(file_tree(['bare.icd' => "nvidia-h100.so\n"]));
putenv('LD_LIBRARY_PATH=' . file_tree(['nvidia-h100.so' => "\177ELF\1"]) . ":$driver:" . getenv('LD_LIBRARY_PATH'));
show(device_names(), cl_diagnose());

// Set from within, because valgrind does not start without such a folder.
$code = 'putenv("TMPDIR=/nonexistent"); show(device_names(), cl_diagnose());';
foreach ([1, 0] as $isolate) {
    echo run_php($code, ['opencl.isolate' => $isolate], ['OCL_ICD_VENDORS' => $driver]);
}
?>
--EXPECT--
["NVIDIA H100 80GB HBM3"] []
["NVIDIA H100 80GB HBM3"] []
["NVIDIA H100 80GB HBM3"] []
