--TEST--
Every query of the Grafana dashboards runs on a real Prometheus, and shows nothing of a dead or stale host
--SKIPIF--
<?php
require __DIR__ . '/../web/servers.inc';
require_programs('prometheus', 'promtool');
?>
--FILE--
<?php
require __DIR__ . '/samples.inc';

$now = newest_sample_time();
$everything = ['fan' => 0.4, 'memory_utilization' => 0.2, 'memory_temperature' => 70, 'clock_frequency' => 1980e6]
    + ['compute_unit_utilization' => 1, 'tensor_utilization' => 1, 'memory_bandwidth_utilization' => 0.2]
    + ['pcie_receive_rate' => 9, 'activity' => 'compute', 'processes' => [['pid' => 1, 'user' => 'ada']]];
$finding = ['code' => 'monitor_ignored', 'severity' => 'warning', 'subject' => '/run/monitor'];
$full = exported($now, [$everything + ['memory_free' => 1 << 30]], [$finding]);
$prometheus = prometheus_with(troubled_fleet() . scraped('full', $now, $full));

$ask = function (array $target, string $instance) use ($prometheus) {
    $time = time();
    $query = ['query' => str_replace('$instance', $instance, $target['expr'])];
    $path = $target['range'] ? "query_range?start=$time&end=$time&step=15&" : 'query?';
    $answer = $prometheus->json("/api/v1/$path" . http_build_query($query));
    return $answer['data']['result'] ?? throw new RuntimeException($answer['error']);
};

foreach (['host' => 'full', 'fleet' => '.+'] as $name => $instance) {
    $dashboard = json_decode(file_get_contents(PROJECT_ROOT . "/deploy/grafana/$name.json"), true);
    preg_match('/^label_values\((\w+), (\w+)\)$/', $dashboard['templating']['list'][1]['query'], $variable);
    $hosts = $prometheus->json("/api/v1/label/$variable[2]/values?match[]=$variable[1]")['data'];
    echo "$name, with ", count($hosts), " hosts to choose from\n";
    foreach ($dashboard['panels'] as $panel) {
        $results = array_map(fn ($target) => $ask($target, $instance), $panel['targets']);
        echo "  {$panel['title']}: ", $panel['type'] === 'stat'
            ? round($results[0][0]['value'][1], 2)
            : implode(' ', array_map(count(...), $results)) . ' series', "\n";
        foreach ($panel['type'] === 'stat' ? [] : $panel['targets'] as $target) {
            foreach (['died', 'textfile'] as $silent) {
                $ask($target, $silent) === [] || print("  shows $silent\n");
            }
        }
    }
}
?>
--EXPECT--
host, with 9 hosts to choose from
  Hosts down: 0
  Hosts stale: 0
  Cards: 1
  Cards missing: 0
  Critical cards: 0
  Cards with a warning: 0
  Mean load: 0.5
  Hottest: 60
  Cards: 1 1 1 1 1 1 1 1 1 1 series
  Findings: 1 series
  Cards by activity: 5 series
  Cards held by user: 1 series
  Load: 1 series
  Fan: 1 series
  Memory: 1 series
  Temperature: 1 series
  Power: 1 series
  Clock: 1 series
  Memory load: 1 series
  Memory temperature: 1 series
  Compute units: 1 series
  Tensor cores: 1 series
  Memory bandwidth: 1 series
  PCIe in: 1 series
fleet, with 9 hosts to choose from
  Hosts down: 2
  Hosts stale: 1
  Cards: 10
  Cards missing: 2
  Critical cards: 2
  Cards with a warning: 1
  Mean load: 0.48
  Hottest: 86
  Cards: 10 9 10 9 3 7 7 2 7 7 series
  Findings: 7 series
  Cards by activity: 5 series
  Cards held by user: 1 series
  Load by host (avg): 6 series
  Memory by host (sum): 6 series
  Temperature by host (max): 6 series
  Power by host (sum): 6 series
