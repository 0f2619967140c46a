--TEST--
Process records of another size give the right list or none, and overrun nothing
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support/sensors.inc';

use_drivers();
$cards = ['0000:01:00.0' => ['compute' => array_map(fn ($pid) => "$pid 1024", range(14096, 10001))]];
$code = '["state" => $state, "processes" => $list] = cl_get_cards(true, false)[0]["status"];
    show($state, $list ? array_column($list, "memory_used", "pid") === array_fill(10001, 4096, 1024) : null);';
// The stand-in's version 3 always has the 32 bytes of drivers 535.43 to 535.86. This sets the size in version 2.
foreach ([24, 32, 128] as $size) {
    use_nvml($cards, ['record_size' => $size]);
    echo "$size bytes: ", run_with_sensors($code, [], ['opencl.processes' => 1, 'opencl.isolate' => 0]);
}
?>
--EXPECT--
24 bytes: "ok" true
32 bytes: "ok" null
128 bytes: "ok" null
