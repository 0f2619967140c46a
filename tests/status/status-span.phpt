--TEST--
With opencl.status_span a sample reads each card twice, that far apart
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support/sensors.inc';

use_drivers();
$root = file_tree(nvidia_card('0000:01:00.0'));
foreach ([0, 0.2] as $span) {
    $nvml = use_nvml(['0000:01:00.0' => []]);
    $code = '$began = microtime(true); echo status_column("sampled_at", false)[0] - $began;';
    $later = run_with_sensors($code, $root, ['opencl.status_span' => $span]);
    show_as("a span of $span", reads: nvml_count($nvml, 'handle 0000:01:00.0'), is_past_the_span: $later >= $span);
}
?>
--EXPECT--
a span of 0: reads=1 is_past_the_span=true
a span of 0.2: reads=2 is_past_the_span=true
