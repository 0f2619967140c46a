<?php

// The dashboard as docs/dashboard.md deploys it: the files of deploy/, with other paths and ports and nothing else.

declare(strict_types=1);

use OpenCL\Tests\Fpm;
use OpenCL\Tests\Server;

require_once __DIR__ . '/machines.inc';
require_once __DIR__ . '/../support/fpm.inc';

/** Installs lib/ and web/ where www-data can read them, and starts the pool with its token set to "secret". */
function start_pool(string $folder): Server
{
    run(['cp', '-R', PROJECT_ROOT . '/lib', PROJECT_ROOT . '/web', $folder]);
    $machine = h100_machine([[], []]);
    $changes = [
        '/run/php' => $folder,
        ';env[OPENCL_DASHBOARD_TOKEN] = ""' => "env[OPENCL_DASHBOARD_TOKEN] = \"secret\"\n"
            . "env[OCL_ICD_VENDORS] = {$machine['env']['OCL_ICD_VENDORS']}",
        ';php_admin_flag' => 'php_admin_flag',
    ];
    // Only root may give the socket away.
    $changes += fileowner($folder) === 0 ? [] : ['listen.owner' => ';', 'listen.group' => ';'];
    $pool = deployed('php-fpm.conf', $folder, $changes);
    file_put_contents("$folder/fpm.conf", "[global]\nerror_log = $folder/fpm.log\ninclude = $pool\n");
    $options = array_slice(php_command(with_opcache($machine['ini'])), 1);
    $fpm = new Server([Fpm::binary(), ...$options, '-F', '-y', "$folder/fpm.conf"], $machine['env']);
    wait_until(fn () => file_exists("$folder/opencl.sock"));
    return $fpm;
}

function site(string $name, string $folder, array $changes): string
{
    return deployed($name, $folder, ['/usr/share/php/opencl' => $folder, '/run/php' => $folder] + $changes);
}

function check_deployment(Server $site): void
{
    $bearer = ['Authorization: Bearer secret'];
    $basic = ['Authorization: Basic ' . base64_encode('me:secret')];
    foreach (['/', '/api.php?view=status', '/api.php?view=health', '/metrics.php', '/?view=nope'] as $path) {
        $statuses = array_map(fn ($headers) => $site->get($path, $headers)['status'], [[], $bearer, $basic]);
        vprintf("$path: %d without the token, %d as bearer, %d as password\n", $statuses);
    }
    $page = $site->get('/', $basic)['body'];
    show_as('power', ...texts('<article.*?data-figure="power"[^>]*>(.*?)</span>', $page));
    $device = $site->get('/' . texts('<h2[^>]*><a href="(.*?)"', $page)[0], $basic)['body'];
    show_as('processes are listed', str_contains($device, 'class="users'));
    foreach (texts('(?:src|<link [^>]*href)="(.*?)"', $page) as $asset) {
        ['status' => $status, 'headers' => $headers] = $site->get("/$asset");
        $isTyped = preg_match('#javascript|text/css|image/svg#', $headers['content-type'] ?? '');
        $status === 200 && $isTyped || show_as($asset, $status, $headers);
    }
    show_as('caching of scripts', $site->get('/?asset=dashboard.js')['headers']['cache-control']);
    show_as('a file outside web/', $site->get('/lib/autoload.php')['status']);
}
