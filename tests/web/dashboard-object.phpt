--TEST--
The dashboard is an object that serves under any path, for the machine that it is given, and sends nothing itself
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';
require PROJECT_ROOT . '/lib/autoload.php';

use OpenCL\Machine;
use OpenCL\Web\{Access, Dashboard, Request};

// A header that the dashboard sent itself would now be a warning, and so would a look at the request.
echo "start\n";
$_SERVER = $_GET = $_COOKIE = null;
$isAdmin = fn (Request $request) => $request->attributes['role'] ?? null;
$dashboard = new Dashboard(Machine::demo(), Access::when($isAdmin));
$get = fn (string $uri, mixed $role = true) => $dashboard->handle(new Request('GET', $uri, [], ['role' => $role]));

foreach (['', '?view=findings', '?api=status', '/api.php?view=health', '/metrics.php'] as $query) {
    $type = strtok($get("/admin/health$query")->headers['Content-Type'], ';');
    show_as($query ?: 'the page', $type, ...array_map(fn ($role) => $get("/admin/health$query", $role)->status, [true, false, null, 'no']));
}

$addresses = texts('(?:src|href)="(.*?)"', $get('/admin/gpus')->body);
show_as('addresses that leave the path', preg_grep('/^[?#]/', $addresses, PREG_GREP_INVERT));
$assets = preg_grep('/asset=/', $addresses);
show_as('assets, also for a visitor who is refused', ...array_unique(array_map(fn ($query) => $get("/admin/gpus$query", false)->status, $assets)));
foreach (['/admin/gpus', '/admin/gpus/', "/it's"] as $path) {
    echo "an import under $path: ", texts("from '([^']*dom.js)'", $get("$path?asset=dashboard.js")->body)[0], "\n";
}

$time = fn () => json_decode($get('/?api=status')->body)->time;
show_as('each request reads the machine anew', $time() < $time());
foreach ([false, true] as $allowsFraming) {
    $response = (new Dashboard(Machine::demo(), Access::everyone(), allowsFraming: $allowsFraming))->handle(new Request('GET', '/'));
    echo strstr($response->headers['Content-Security-Policy'], 'frame-ancestors'), "\n";
}
show_as('the token is in a dump', str_contains(print_r(Access::token('sesame'), true), 'sesame'));
try {
    Access::token(" \n");
} catch (ValueError $error) {
    echo $error->getMessage(), "\n";
}
?>
--EXPECTF--
start
the page: "text/html" 200 403 403 403
?view=findings: "text/html" 200 403 403 403
?api=status: "application/json" 200 403 403 403
/api.php?view=health: "application/json" 200 403 403 403
/metrics.php: "text/plain" 200 403 403 403
addresses that leave the path: []
assets, also for a visitor who is refused: 200
an import under /admin/gpus: ./gpus?v=%d&asset=dom.js
an import under /admin/gpus/: ./?v=%d&asset=dom.js
an import under /it's: ./it%27s?v=%d&asset=dom.js
each request reads the machine anew: true
frame-ancestors 'none'
frame-ancestors 'self'
the token is in a dump: false
The token is empty
