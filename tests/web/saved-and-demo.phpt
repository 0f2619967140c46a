--TEST--
A saved or simulated machine is served without the extension, and every answer says what it is
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';

$serve = fn (array $env) => plain_php_server(['-t', PROJECT_ROOT . '/web'], $env + ['OPENCL_DASHBOARD_PUBLIC' => '1'] + NO_DASHBOARD_SETTINGS);
$lost = ['status' => ['state' => 'lost', 'health' => 'critical']];
$file = saved_machine(['cards' => [4 => $lost]]);
$views = ['', 'device&id=pci-3b-00-0', 'processes', 'compare', 'findings'];

foreach ([['OPENCL_DASHBOARD_DEMO' => '1'], ['OPENCL_DASHBOARD_FROM' => $file]] as $env) {
    $server = $serve($env);
    $marks = array_map(fn ($view) => texts('id="notice">(.*?)</p>', $server->get("/?view=$view")['body'])[0], $views);
    show_as('pages', ...array_unique($marks));
    $notices = array_map(fn ($view) => $server->json("/api.php?view=$view")['notice'], ['status', 'health', 'recent']);
    show_as('API', ...array_unique($notices));
    show_as('health', $server->get('/api.php?view=health')['status'], $server->json('/api.php?view=health')['health']);
    show_as('points of history', array_map(fn ($card) => count($card['times']), $server->json('/api.php?view=recent')['cards']));
    $server->stop();
}

$server = $serve(['OPENCL_DASHBOARD_FROM' => $file]);
show_as('an empty environment', json_decode($server->get('/api.php')['body'])->cards[1]->environment);
show_as('an empty history', json_decode($server->get('/api.php?view=recent')['body'])->cards);

echo 'a file that is cut: ';
file_put_contents($file, substr(file_get_contents($file), 0, 500));
show_refusal($server->get('/'));
?>
--EXPECTF--
pages: "Simulated machine: no figure is real"
API: "Simulated machine: no figure is real"
health: 200 "warning"
points of history: {"pci-18-00-0":300,"pci-3b-00-0":300,"pci-5e-00-0":300,"pci-86-00-0":300,"pci-af-00-0":300}
pages: "Saved on gpu1 at 2026-06-01 12:00:00 UTC: no figure is live"
API: "Saved on gpu1 at 2026-06-01 12:00:00 UTC: no figure is live"
health: 503 "critical"
points of history: []
an empty environment: {}
an empty history: {}
a file that is cut: 500 Cannot open %sgpu1.json: %s
