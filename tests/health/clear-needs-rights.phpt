--TEST--
Only who may write in the monitor's folder can clear a card
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/harness.inc';
require_programs('setpriv');
trim(shell_exec('id -u')) === '0' || exit('skip needs root, to act as another user');
run(['setpriv', '--reuid=65534', 'sh', '-c', '"$0" -n -v', PHP_BINARY])['status'] === 0
    || exit('skip another user cannot run this PHP');
?>
--FILE--
<?php

require __DIR__ . '/incidents.inc';

$server = new OpenCL\Tests\GpuServer();
$server->start();
$server->xid(79);
$extension = file_tree(['opencl.so' => file_get_contents(extension_file())]) . '/opencl.so';
$asNobody = fn (string $code) => str_replace($server->root, '', run([
    'setpriv', '--reuid=65534', '--regid=65534', '--clear-groups',
    PHP_BINARY, '-n', "-dextension=$extension", "-dopencl.system_root=$server->root", '-r', $code,
])['out']);
echo $asNobody('try { cl_clear_card("pci-01-00-0"); } catch (Exception $e) { echo $e->getMessage(), "\n"; }');

// In a folder that all may write, another user's request counts for nothing.
chmod(dirname($server->file), 01777);
$server->monitor->stop();
$asNobody("touch('$server->file.clear.10de-0000:01:00.0');");
show_as('requests', count(glob("$server->file.clear.*")));
$server->expect('after it', 'pci-01-00-0 critical, xid_hardware');
?>
--EXPECT--
Cannot write beside /run/php-opencl/monitor: Permission denied. Clear the card as root or as the monitor's user
requests: 1
after it: pci-01-00-0 critical, xid_hardware
