--TEST--
While the allowed number of workers wait for Prometheus, the others serve the cards and the metrics
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/samples.inc';

use OpenCL\Prometheus\Settings;
use OpenCL\Prometheus\WorkerSlot;

$mock = mock_server('echo \'{"data":{"result":[]}}\';');
$dashboard = dashboard_of($mock, ['OPENCL_PROMETHEUS_WORKERS' => ' 2 ']);
$settings = Settings::from(['OPENCL_PROMETHEUS_URL' => "http://$mock->address", 'OPENCL_PROMETHEUS_WORKERS' => 2]);
$slots = [WorkerSlot::take($settings), WorkerSlot::take($settings)];

echo 'the fleet: ';
show_refusal($response = $dashboard->get('/?view=fleet'));
show_as('its heading', texts('<h1>(.*?)</h1>', $response['body'])[0]);
show_as('its Retry-After', $response['headers']['retry-after']);
show_as('an export', texts('<h1>(.*?)</h1>', $dashboard->get('/?api=fleet&format=csv')['body']));
foreach (['/api.php?view=history', '/', '/metrics'] as $path) {
    show_as($path, $dashboard->get($path)['status']);
}
array_pop($slots);
show_as('the fleet, once a slot is free', $dashboard->get('/?view=fleet')['status']);
?>
--EXPECT--
the fleet: 503 Other requests are still waiting for Prometheus, and the remaining workers are kept for the cards and the metrics. OPENCL_PROMETHEUS_WORKERS sets how many may wait.
its heading: "Prometheus is busy"
its Retry-After: "1"
an export: ["Prometheus is busy"]
/api.php?view=history: 503
/: 200
/metrics: 200
the fleet, once a slot is free: 200
