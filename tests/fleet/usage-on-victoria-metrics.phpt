--TEST--
On VictoriaMetrics, usage is divided among its holders, adds up, and counts only the time that was scraped
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../web/servers.inc';
require_programs('victoria-metrics');
?>
--FILE--
<?php
require __DIR__ . '/views.inc';

$store = victoria_metrics_with(hosts_with_usage());
show_usage(dashboard_of($store));
?>
--EXPECT_EXTERNAL--
usage.expected
