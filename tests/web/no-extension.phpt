--TEST--
A server without the extension says how to load it, and is not healthy
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';

$server = plain_php_server(['-t', PROJECT_ROOT . '/web'], ['OPENCL_DASHBOARD_PUBLIC' => '1'] + NO_DASHBOARD_SETTINGS);
foreach (['/', '/api.php?view=health'] as $path) {
    echo "$path: ";
    show_refusal($server->get($path));
}
?>
--EXPECT--
/: 503 The opencl extension is not loaded in this server's PHP (cli-server). Add "extension=opencl" to its php.ini and restart it.
/api.php?view=health: 503 The opencl extension is not loaded in this server's PHP (cli-server). Add "extension=opencl" to its php.ini and restart it.
