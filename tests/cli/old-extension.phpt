--TEST--
With an extension that is older than the library, the command says to upgrade
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/command.inc';

show_command('status', ['disable_functions' => 'cl_get_sampling']);
?>
--EXPECTF--
$ php-opencl status
! php-opencl: the opencl extension %s is older than this library: it has no cl_get_sampling(). Upgrade it and restart PHP
exit 3
