--TEST--
The shipped configuration serves the dashboard through real nginx and PHP-FPM
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/servers.inc';
require __DIR__ . '/../support/fpm.inc';
OpenCL\Tests\Fpm::required();
require_programs('nginx');
is_file('/etc/nginx/fastcgi_params') || exit('skip nginx is not configured in /etc/nginx');
?>
--FILE--
<?php
require __DIR__ . '/deployment.inc';

$fpm = start_pool($folder = temp_folder());
$address = free_address();
$site = site('nginx.conf', $folder, ['listen 8420' => "listen $address"]);
$nginx = start_nginx($folder, $site, $address);
check_deployment($nginx);
unset($nginx, $fpm);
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
