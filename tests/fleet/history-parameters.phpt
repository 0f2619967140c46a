--TEST--
History finds its host and card in any letter case, and no parameter reaches PromQL as anything but text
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

$now = newest_sample_time();
$lastWeek = $now - 6 * 86400;
$hereNow = str_replace('hostname="node"', 'hostname="' . gethostname() . '"', exported($now, [[]]));
$prometheus = prometheus_with(implode([
    scraped('twin', $lastWeek, $hereNow),
    scraped('gpu1', $lastWeek, exported($lastWeek, [[], ['name' => 'Removed', 'power' => 123]])),
    scraped('gpu1', $now, $hereNow),
    scraped('demo', $now, OpenCL\Metrics\Exporter::text(OpenCL\Machine::demo($now))),
]));
$dashboard = dashboard_of($prometheus);

foreach (['host=gpu1', 'host=GPU1&range=7D', 'host=gpu1&card=PCI-02-00-0&range=7d'] as $query) {
    $rows = texts('<tr>(<th scope="row">.*?)</tr>', $dashboard->get("/?view=history&$query")['body']);
    echo "$query\n  ", implode("\n  ", $rows), "\n";
}

foreach (['gpu1', 'demo'] as $host) {
    show_as("the notice of $host", texts('id="notice">(.*?)</p>', $dashboard->get("/?view=history&host=$host")['body']));
}

show_as('this machine, by its host name', $dashboard->json('/api.php?view=history')['host']);
echo 'this machine, where two have its name: ';
show_refusal($dashboard->get('/?view=history&range=7d'));
$told = dashboard_of($prometheus, ['OPENCL_PROMETHEUS_INSTANCE' => 'twin']);
show_as('this machine, by the setting', $told->json('/api.php?view=history&range=7d')['host']);

foreach (['.*', '"} or opencl_card_info{card!="', 'x\\', '(é😀'] as $host) {
    echo "host $host: ";
    show_refusal($dashboard->get('/api.php?view=history&host=' . urlencode($host)));
}
echo 'range 8d: ';
show_refusal($dashboard->get('/?view=history&range=8d'));
?>
--EXPECTF--
host=gpu1
  NVIDIA H100 pci-01-00-0 50% / 50% 30 GiB / 30 GiB 60 °C / 60 °C 400 W / 400 W
host=GPU1&range=7D
  NVIDIA H100 pci-01-00-0 50% / 50% 30 GiB / 30 GiB 60 °C / 60 °C 400 W / 400 W
  Removed pci-02-00-0 50% / 50% 30 GiB / 30 GiB 60 °C / 60 °C 123 W / 123 W
host=gpu1&card=PCI-02-00-0&range=7d
  Removed pci-02-00-0 50% / 50% 30 GiB / 30 GiB 60 °C / 60 °C 123 W / 123 W
the notice of gpu1: [""]
the notice of demo: ["Simulated host: no figure is real"]
this machine, by its host name: "gpu1"
this machine, where two have its name: 404 Prometheus has 2 hosts named "%s". Set OPENCL_PROMETHEUS_INSTANCE to this machine's instance label.
this machine, by the setting: "twin"
host .*: 404 Prometheus has no card of host ".*" in the last 1h.
host "} or opencl_card_info{card!=": 404 Prometheus has no card of host ""} or opencl_card_info{card!="" in the last 1h.
host x\: 404 Prometheus has no card of host "x\" in the last 1h.
host (é😀: 404 Prometheus has no card of host "(é😀" in the last 1h.
range 8d: 400 "range" must be one of 1h, 6h, 24h, 7d, not "8d".
