--TEST--
serve shows the demo and a saved machine without the extension, and leaves no file
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/../web/servers.inc';

$temp = temp_folder();
$released = __DIR__ . '/../library/inventory-1.0.0.json';
foreach (['demo' => ['--demo'], 'saved' => ['--from', $released]] as $label => $options) {
    $command = [PHP_BINARY, '-n', PROJECT_ROOT . '/bin/php-opencl', 'serve', '--listen=127.0.0.1:0', ...$options];
    $server = start_serve($command, ['TMPDIR' => $temp, 'OPENCL_DASHBOARD_PUBLIC' => $label === 'demo' ? null : '1']);
    preg_match('/Simulated machine|Saved at [\d-]+/', $server->get('/')['body'], $notice);
    show_as($label, ['cards' => count($server->json('/api.php')['cards']), 'notice' => $notice[0] ?? null]);
    $server->stop(9);
    wait_until(fn () => !is_listening($server->address) && glob("$temp/*") === []);
}
?>
--EXPECT--
demo: {"cards":5,"notice":"Simulated machine"}
saved: {"cards":3,"notice":"Saved at 2026-12-25"}
