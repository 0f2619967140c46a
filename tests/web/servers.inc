<?php

// Real servers on loopback, and a client for them.

declare(strict_types=1);

use OpenCL\Tests\Server;

require_once __DIR__ . '/../support/sensors.inc';
require_once __DIR__ . '/Server.inc';

/** No test inherits the settings of whoever runs it. */
const NO_DASHBOARD_SETTINGS = [
    'OPENCL_DASHBOARD_TOKEN' => null,
    'OPENCL_DASHBOARD_PUBLIC' => null,
    'OPENCL_DASHBOARD_FROM' => null,
    'OPENCL_DASHBOARD_DEMO' => null,
    'OPENCL_DASHBOARD_SERVERS' => null,
    'OPENCL_REMOTE_TOKEN' => null,
    'OPENCL_PROMETHEUS_URL' => null,
    'OPENCL_PROMETHEUS_INSTANCE' => null,
    'OPENCL_PROMETHEUS_TOKEN' => null,
    'OPENCL_PROMETHEUS_TENANT' => null,
    'OPENCL_PROMETHEUS_TENANT_HEADER' => null,
    'OPENCL_PROMETHEUS_WORKERS' => null,
];

/** PHP's own server, with opcache and without the extension. */
function plain_php_server(array $arguments, array $env = []): Server
{
    $address = free_address();
    $options = array_map(fn ($file) => "-dzend_extension=$file", array_values(with_opcache()));
    return new Server([PHP_BINARY, '-n', ...$options, '-S', $address, ...$arguments], $env, $address);
}

function free_address(): string
{
    return stream_socket_get_name(stream_socket_server('tcp://127.0.0.1:0'), false);
}

function is_listening(string $address): bool
{
    return @stream_socket_client("tcp://$address") !== false;
}

/** Runs bin/php-opencl on one of the machines in machines.inc. */
function php_opencl(array $machine, string ...$arguments): array
{
    return run([...php_command($machine['ini']), PROJECT_ROOT . '/bin/php-opencl', ...$arguments], $machine['env']);
}

/** `php-opencl serve` on one of the machines in machines.inc. It is public unless $env says otherwise. */
function serve(array $machine, array $env = [], array $ini = [], string $address = '127.0.0.1:0'): Server
{
    $command = [...php_command($ini + $machine['ini']), PROJECT_ROOT . '/bin/php-opencl', 'serve', "--listen=$address"];
    return start_serve($command, $env + $machine['env'] + ['OPENCL_DASHBOARD_PUBLIC' => '1']);
}

/** Runs a command line of `php-opencl serve`, and waits for it to print its address. */
function start_serve(array $command, array $env = []): Server
{
    $server = new Server($command, $env + NO_DASHBOARD_SETTINGS);
    $server->address = wait_until(fn () => texts('at http://([^/]+)/', $server->log())[0] ?? null);
    return $server;
}

/** nginx with one site, which listens at the address. All that it writes goes into the folder. */
function start_nginx(string $folder, string $site, string $address): Server
{
    $user = fileowner($folder) === 0 ? 'user www-data;' : '';
    $paths = implode(' ', array_map(
        fn ($kind) => "{$kind}_temp_path $folder/$kind;",
        ['client_body', 'fastcgi', 'proxy', 'scgi', 'uwsgi'],
    ));
    file_tree([
        'fastcgi_params' => '->/etc/nginx/fastcgi_params',
        'main.conf' => "$user daemon off; pid $folder/pid; events {}
            http { include /etc/nginx/mime.types; access_log off; $paths include $site; }",
    ], $folder);
    return new Server([find_program('nginx'), '-e', 'stderr', '-c', "$folder/main.conf"], [], $address);
}

/** Copies a file of deploy/ into a folder, with this machine's paths and ports in the place of a server's. */
function deployed(string $name, string $folder, array $changes = []): string
{
    $text = file_get_contents(PROJECT_ROOT . "/deploy/$name");
    foreach ($changes as $old => $new) {
        str_contains($text, "$old") || throw new RuntimeException("deploy/$name has no $old");
    }
    file_put_contents("$folder/$name", strtr($text, $changes));
    return "$folder/$name";
}

/** Prometheus with deploy/prometheus.yml, scraping these targets. $past is OpenMetrics text for it to start with. */
function prometheus(array $targets, string $token, array $changes = [], string $past = ''): Server
{
    $folder = file_tree(['opencl.token' => $token, 'past.txt' => "$past# EOF\n"]);
    deployed('alerts.yml', $folder);
    $config = deployed('prometheus.yml', $folder, $changes + [
        '"gpu1.example.com:8420", "gpu2.example.com:8420"' => substr(json_encode($targets), 1, -1),
        'scrape_interval: 15s' => 'scrape_interval: ' . slowed(2) . 's',
        'evaluation_interval: 15s' => 'evaluation_interval: 1s',
        'scrape_timeout: 14s' => 'scrape_timeout: ' . slowed(2) . 's',
    ]);
    if ($past !== '') {
        // promtool reads the whole file again for each block, so long blocks are quicker.
        $command = 'promtool tsdb create-blocks-from --max-block-duration=24h openmetrics past.txt data';
        $result = run(explode(' ', $command), folder: $folder);
        $result['status'] === 0 || throw new RuntimeException($result['err']);
    }
    $address = free_address();
    $options = ["--config.file=$config", "--storage.tsdb.path=$folder/data", "--web.listen-address=$address"];
    $server = new Server([find_program('prometheus'), ...$options], address: $address);
    wait_until(fn () => $server->get('/-/ready')['status'] === 200);
    return $server;
}

/** A server that answers everything with this PHP code, for what a sound Prometheus cannot be made to do. */
function mock_server(string $code): Server
{
    return plain_php_server([file_tree(['mock.php' => "<?php $code"]) . '/mock.php']);
}

/** The text of each match's first group, without its tags. */
function texts(string $pattern, string $html): array
{
    preg_match_all("#$pattern#s", $html, $matches);
    $texts = preg_replace(['#</(td|th|dt|div|p|h\d|header)>#', '/<[^>]*>/', '/\s+/'], [' ', '', ' '], $matches[1]);
    return array_map(fn ($text) => trim(html_entity_decode($text, ENT_QUOTES)), $texts);
}

/** Prints the status and the explanation of an error page or answer. */
function show_refusal(array $response): void
{
    $text = json_decode($response['body'], true)['error']
        ?? texts('class="message">.*?<p>(.*?)</p>', $response['body'])[0]
        ?? trim($response['body']);
    echo "{$response['status']} $text\n";
}
