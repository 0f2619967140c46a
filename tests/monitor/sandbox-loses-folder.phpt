--TEST--
In a sandbox where it cannot make its deleted folder again, the monitor ends, and the next one has its incidents
--EXTENSIONS--
opencl
--SKIPIF--
<?php
shell_exec('unshare --mount mount --bind /tmp /tmp 2>/dev/null && echo yes') || exit('skip needs the right to mount');
require_once __DIR__ . '/../support/processes.inc';
require_no_valgrind();
?>
--FILE--
<?php

require __DIR__ . '/../health/incidents.inc';

$env = ['STATE_DIRECTORY' => temp_folder()];
$server = new OpenCL\Tests\GpuServer(env: $env);
mkdir($folder = dirname($server->file), recursive: true);

// These are the mounts of ProtectSystem=strict and RuntimeDirectory.
$mounts = 'mount --bind "$0/.." "$0/.." && mount --bind "$0" "$0" && mount -o remount,bind,ro "$0/.." && exec "$@"';
$code = 'try { cl_run_monitor(interval: 0.01); } catch (Exception $error) { echo $error->getMessage(), "\n"; }';
$command = ['unshare', '--mount', 'sh', '-c', $mounts, $folder, ...php_command(['opencl.system_root' => $server->root]), '-r', $code];
$monitor = proc_open(['timeout', '60', ...$command], [1 => ['pipe', 'w']], $pipes, null, environment($env));
wait_until(fn () => is_file($server->file));
$server->xid(79);

wait_until(fn () => run(['rm', '-r', $folder])['status'] === 0);
echo str_replace($server->root, '', stream_get_contents($pipes[1]));
$server->start();
$server->expect('restarted', 'pci-01-00-0 critical, xid_hardware');
?>
--EXPECT--
Cannot create /run/php-opencl/monitor.lock: Read-only file system
restarted: pci-01-00-0 critical, xid_hardware
