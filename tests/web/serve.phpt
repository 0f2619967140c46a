--TEST--
php-opencl serve prints its address, serves the assets, and leaves no worker behind
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';

$machine = h100_machine([[]]);
foreach (['TERM' => 15, 'KILL' => 9] as $name => $signal) {
    $server = serve($machine);
    show_as('assets', $server->get('/?asset=dashboard.css')['status'], $server->get('/?asset=uplot.js')['status']);
    $server->stop($signal);
    show_as("port closed after $name", wait_until(fn () => !is_listening($server->address)));
}
echo $server->log();

$quiet = start_serve([PHP_BINARY, '-n', '-q', PROJECT_ROOT . '/bin/php-opencl', 'serve', '--from', PROJECT_ROOT . '/tests/library/inventory-1.1.0.json', '--listen=127.0.0.1:0']);
$quiet->get(texts('(/\?login=\w+)', $quiet->log())[0]);
show_as('under php -q, the next link', wait_until(fn () => str_contains($quiet->log(), 'For another')));
?>
--EXPECTF--
assets: 200 200
port closed after TERM: true
assets: 200 200
port closed after KILL: true
The dashboard is at http://127.0.0.1:%d/ (Ctrl-C stops it)
It has no token: anyone who can reach it can read it.
under php -q, the next link: true
