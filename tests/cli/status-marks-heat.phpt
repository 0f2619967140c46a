--TEST--
status turns a temperature red where the dashboard and the alert do
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/harness.inc';
require_programs('script');
?>
--FILE--
<?php
require __DIR__ . '/command.inc';
use_drivers(h100_server(2));
use_nvml(['0000:01:00.0' => ['temperature' => 84], '0000:02:00.0' => ['temperature' => 85]]);

preg_match_all('/\^\[\d+m\d+ °C/', on_terminal('status'), $temperatures);
show($temperatures[0]);
?>
--EXPECT--
["^[33m84 °C","^[31m85 °C"]
