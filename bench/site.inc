<?php

// nginx in front of PHP-FPM with opcache, on loopback, and wrk to load them.

declare(strict_types=1);

use OpenCL\Tests\Fpm;
use OpenCL\Tests\Server;

require_once __DIR__ . '/measure.inc';
require_once __DIR__ . '/../tests/support/fpm.inc';
require_once __DIR__ . '/../tests/web/machines.inc';

const BEARER = 'Authorization: Bearer secret';

function start_fpm(array $machine, int $workers, array $ini = []): Fpm
{
    putenv("LD_LIBRARY_PATH={$machine['env']['LD_LIBRARY_PATH']}");
    $opcache = ['zend_extension' => 'opcache', 'opcache.file_update_protection' => 0];
    return new Fpm($machine['env'], $ini + $machine['ini'] + $opcache, $workers);
}

/** Serves the pages, and the dashboard under /web. */
function start_site(Fpm $fpm, array $pages): Server
{
    $folder = file_tree(array_map(fn ($code) => "<?php $code", $pages));
    run(['cp', '-R', PROJECT_ROOT . '/lib', PROJECT_ROOT . '/web', $folder]);
    $address = free_address();
    file_put_contents("$folder/site.conf", "server { listen $address; root $folder; location / {
        include fastcgi_params; fastcgi_param OPENCL_DASHBOARD_TOKEN secret;
        fastcgi_param SCRIPT_FILENAME \$document_root\$uri;
        fastcgi_pass unix:{$fpm->socket()}; } }");
    return start_nginx($folder, "$folder/site.conf", $address);
}

function requests_per_second(Server $site, string $path, int $seconds = 2): float
{
    $options = ['-t1', '-c8', "-d{$seconds}s", '--timeout', '30s', '-H', BEARER];
    $report = run(['wrk', ...$options, "http://$site->address$path"])['out'];
    str_contains($report, 'Non-2xx') && throw new RuntimeException("$path failed:\n$report");
    preg_match('~Requests/sec: *([\d.]+)~', $report, $match);
    return (float) $match[1];
}
