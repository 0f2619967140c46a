--TEST--
phpinfo() shows the devices, and a name with markup stays text
--EXTENSIONS--
opencl
--INI--
opencl.system_root=/nonexistent
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

use_drivers('markup-name');
echo run([...php_command(['opencl.timeout' => 10]), '--ri', 'opencl'])['out'];
?>
--EXPECTF--
opencl

OpenCL support => enabled
Extension version => %d.%d.%d
OpenCL versions known => 1.0 to 3.1
Devices => 1
Findings => 0

Device => Name => Version => Driver
markup-%s => <b>GPU</b> "x" \ &amp;  [31mred => OpenCL 3.0 =>%w

Directive => Local Value => Master Value
opencl.library => no value => no value
opencl.system_root => /nonexistent => /nonexistent
opencl.monitor => /run/php-opencl/monitor => /run/php-opencl/monitor
opencl.reservations => %s => %s
opencl.isolate => On => On
opencl.timeout => 10 => 10
opencl.max_age => 300 => 300
opencl.status_max_age => 1 => 1
opencl.status_span => 0 => 0
opencl.processes => Off => Off
opencl.compute => cli => cli
