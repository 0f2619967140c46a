--TEST--
The shipped configuration serves the dashboard through real Apache and PHP-FPM
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/servers.inc';
require __DIR__ . '/../support/fpm.inc';
OpenCL\Tests\Fpm::required();
require_programs('apache2');
is_dir('/usr/lib/apache2/modules') || exit('skip Apache has no modules in /usr/lib/apache2');
?>
--FILE--
<?php
require __DIR__ . '/deployment.inc';

$fpm = start_pool($folder = temp_folder());
$address = free_address();
$site = site('apache.conf', $folder, ['Listen 8420' => "Listen $address", '*:8420' => $address]);
$config = "ServerName localhost\nUser www-data\nGroup www-data\nPidFile pid\nErrorLog apache.log\n";
foreach (['mpm_event', 'authz_core', 'dir', 'mime', 'headers', 'proxy', 'proxy_fcgi'] as $module) {
    $config .= "LoadModule {$module}_module /usr/lib/apache2/modules/mod_$module.so\n";
}
file_put_contents("$folder/main.conf", "{$config}TypesConfig /etc/mime.types\nInclude $site\n");
// As it ends, Apache signals its whole process group.
$command = ['setsid', find_program('apache2'), '-D', 'FOREGROUND', '-d', $folder, '-f', 'main.conf'];
$apache = new OpenCL\Tests\Server($command, [], $address);
check_deployment($apache);
unset($apache, $fpm);
?>
--EXPECT--
/: 401 without the token, 200 as bearer, 200 as password
/api.php?view=status: 401 without the token, 200 as bearer, 200 as password
/api.php?view=health: 401 without the token, 200 as bearer, 200 as password
/metrics.php: 401 without the token, 200 as bearer, 200 as password
/?view=nope: 401 without the token, 400 as bearer, 400 as password
power: "413 W" "413 W"
processes are listed: true
caching of scripts: "private, max-age=86400"
a file outside web/: 404
