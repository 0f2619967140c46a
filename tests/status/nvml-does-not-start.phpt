--TEST--
An NVML that does not start costs no other maker's card
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support/sensors.inc';

use_drivers(h100_server(1));
$root = file_tree(amdgpu_card('0000:43:00.0'));
$code = 'show(array_column(array_column(cl_get_cards(true), "status"), "state"));';
foreach ([NVML_NO_DRIVER, 'error 18', NVML_DENIED, NVML_LOST, 'error 999', 'crash', 'hang'] as $action) {
    $nvml = use_nvml(['0000:01:00.0' => []], ['init' => $action]);
    echo "$action: ", run_with_sensors($code, $root, ['opencl.timeout' => slowed(1.5)]);
}
copy(compile_library(__DIR__ . '/../support/replay.c'), "$nvml/libnvidia-ml.so.1");
echo 'another library: ', run_with_sensors($code, $root);
?>
--EXPECT--
error 9: ["unsupported","ok"]
error 18: ["unsupported","ok"]
error 4: ["denied","ok"]
error 15: ["lost","ok"]
error 999: ["unresponsive","ok"]
crash: ["unresponsive","ok"]
hang: ["unresponsive","ok"]
another library: ["unsupported","ok"]
