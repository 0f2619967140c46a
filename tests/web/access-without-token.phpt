--TEST--
Without a token, web/ serves only the demo or a dashboard that is declared public, and otherwise says what to set
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';

$saved = ['OPENCL_DASHBOARD_FROM' => saved_machine()];
$demo = ['OPENCL_DASHBOARD_DEMO' => '1'];
$cases = [
    'public' => ['OPENCL_DASHBOARD_PUBLIC' => ' Yes '] + $saved,
    'the demo' => $demo,
    'the demo with a token' => $demo + ['OPENCL_DASHBOARD_TOKEN' => 'secret'],
    'the demo beside a real fleet' => $demo + ['OPENCL_PROMETHEUS_URL' => 'http://' . free_address()],
    'a file in the place of the demo' => $demo + $saved,
    'nothing' => $saved,
];
foreach ($cases as $name => $env) {
    $server = plain_php_server(['-t', PROJECT_ROOT . '/web'], $env + NO_DASHBOARD_SETTINGS);
    $paths = ['/', '/api.php', '/?api=health', '/metrics.php'];
    show_as($name, ...array_unique(array_map(fn ($path) => $server->get($path)['status'], $paths)));
}
echo texts('(<body.*)', $server->get('/')['body'])[0], "\n";
?>
--EXPECT--
public: 200
the demo: 200
the demo with a token: 401
the demo beside a real fleet: 403
a file in the place of the demo: 403
nothing: 403
This dashboard has no token yet Set OPENCL_DASHBOARD_TOKEN to a secret in the server's environment (under PHP-FPM, in the pool: env[OPENCL_DASHBOARD_TOKEN] = "…"), or set OPENCL_DASHBOARD_PUBLIC=1 to serve everyone without one.
