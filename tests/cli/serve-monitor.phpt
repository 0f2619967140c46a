--TEST--
serve --monitor has history and processes, and its monitor and files end with it
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/command.inc';
require __DIR__ . '/../web/servers.inc';

[$ini] = use_cards(['compute' => ['4242 1073741824']]);
$temp = temp_folder();
$command = [...php_command($ini), COMMAND, 'serve', '--listen=127.0.0.1:0', '--monitor', '--processes'];
$server = start_serve($command, ['TMPDIR' => $temp, 'OPENCL_DASHBOARD_PUBLIC' => '1']);

$history = wait_until(fn () => $server->json('/api.php?view=recent')['cards']['pci-01-00-0']['temperature'] ?? null);
show_as('temperature in the history', end($history));
show_as('processes', array_column($server->json('/api.php')['cards'][0]['status']['processes'], 'pid'));
show_as("the host's monitor file was made", file_exists($ini['opencl.system_root'] . '/run'));

$namesFolder = fn (string $file): bool => str_contains((string) @file_get_contents($file), $temp);
$processes = fn (): array => array_filter(glob('/proc/[0-9]*/cmdline'), $namesFolder);
show_as('has processes and files', $processes() !== [], glob("$temp/*/monitor") !== []);
$server->stop(9);
show_as('all gone after SIGKILL', wait_until(fn () => $processes() === [] && glob("$temp/*") === []));
?>
--EXPECT--
temperature in the history: 61
processes: [4242]
the host's monitor file was made: false
has processes and files: true true
all gone after SIGKILL: true
