--TEST--
The fleet's table is filtered and sorted
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../web/servers.inc';
require_programs('prometheus', 'promtool');
?>
--FILE--
<?php
require __DIR__ . '/samples.inc';

$prometheus = prometheus_with(troubled_fleet());
$dashboard = dashboard_of($prometheus);
$short = fn (string $host) => preg_replace('/^gpu-node-rack12-(\d+).*/', '$1', $host);

// Each query, with the key of which the cards' values are printed.
$queries = [
    'sort=memory_free' => 'memory_free',
    'sort=memory_free&order=asc&show=busy' => 'memory_free',
    'sort=health&show=problems' => 'health',
    'sort=driver_version&q=rack12-017' => 'driver_version',
    'show=healthy' => 'host',
    'show=held_idle' => 'host',
    'show=underused' => 'host',
    'q=underused' => 'host',
    'q=asleep' => 'state',
    'sort=state&show=problems' => 'state',
    'q=0000:02:00.0&show=problems' => 'host',
    'show=idle' => 'utilization',
    'q=+HOPPER++card_hot' => 'temperature',
    'host=SHRUNK' => 'state',
];
foreach ($queries as $query => $key) {
    $values = array_column($dashboard->json("/api.php?view=fleet&$query")['cards'], $key);
    $format = fn ($value) => $key === 'memory_free' && $value !== null ? ($value >> 30) . 'G' : $short((string) ($value ?? '-'));
    echo "$query, $key: ", implode(' ', array_map($format, $values)), "\n";
}
foreach (['q=down', 'q=driver_crashed', 'show=problems', 'q=%22%7D+or+up'] as $query) {
    $hosts = array_column($dashboard->json("/api.php?view=fleet&$query")['hosts'], 'host');
    echo "hosts of $query: [", implode(' ', array_map($short, $hosts)), "]\n";
}
echo 'host=nobody: ';
show_refusal($dashboard->get('/?view=fleet&host=nobody'));
?>
--EXPECT--
sort=memory_free, memory_free: 50G 50G 50G 49G 49G 10G - - - - - -
sort=memory_free&order=asc&show=busy, memory_free: 10G 49G 49G 50G
sort=health&show=problems, health: critical critical critical critical warning unknown unknown
sort=driver_version&q=rack12-017, driver_version: 580.10 580.178.04
show=healthy, host: 017 shrunk unwatched
show=held_idle, host: unwatched
show=underused, host: shrunk
q=underused, host: shrunk
q=asleep, state: asleep
sort=state&show=problems, state: missing missing ok ok stale stale unresponsive
q=0000:02:00.0&show=problems, host: 018 shrunk stuck
show=idle, utilization: 0 0
q=+HOPPER++card_hot, temperature: 86
host=SHRUNK, state: ok missing missing
hosts of q=down: [10.0.0.5:8420 died unwatched]
hosts of q=driver_crashed: [018]
hosts of show=problems: [10.0.0.5:8420 died 018 shrunk stuck textfile unwatched]
hosts of q=%22%7D+or+up: []
host=nobody: 404 Prometheus has no host "nobody".
