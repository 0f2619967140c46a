--TEST--
A card that is lost, denied, unsupported, crashes or hangs costs only itself
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support/sensors.inc';

use_drivers(h100_server(10));
// NVML lists the cards in another order than OpenCL does.
use_nvml(array_reverse([
    '0000:01:00.0' => ['temperature' => 41],
    '0000:02:00.0' => ['handle' => NVML_LOST],
    '0000:03:00.0' => ['power' => NVML_LOST],
    '0000:04:00.0' => ['handle' => NVML_DENIED],
    '0000:05:00.0' => ['queries' => NVML_UNSUPPORTED],
    '0000:06:00.0' => ['clock' => 'crash'],
    '0000:07:00.0' => ['utilization' => 'hang'],
    '0000:08:00.0' => ['queries' => 'error 999'],
    '0000:09:00.0' => ['temperature' => 49, 'utilization' => NVML_UNSUPPORTED, 'power' => NVML_DENIED],
]));
$code = 'show_status("state", "source", "temperature", "utilization", "power");';
echo run_with_sensors($code, amdgpu_card('0000:43:00.0'), ['opencl.timeout' => slowed(3)]);
?>
--EXPECT--
"pci-01-00-0" "ok" "nvml" 41.0 0.87 412.5
"pci-02-00-0" "lost" "nvml" null null null
"pci-03-00-0" "lost" "nvml" null null null
"pci-04-00-0" "denied" "nvml" null null null
"pci-05-00-0" "unsupported" "nvml" null null null
"pci-06-00-0" "unresponsive" "nvml" null null null
"pci-07-00-0" "unresponsive" "nvml" null null null
"pci-08-00-0" "unresponsive" "nvml" null null null
"pci-09-00-0" "ok" "nvml" 49.0 null null
"pci-0a-00-0" "unsupported" "nvml" null null null
"pci-43-00-0" "ok" "amdgpu" 54.5 0.42 187.0
