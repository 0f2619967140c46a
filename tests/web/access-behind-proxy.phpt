--TEST--
Behind nginx's bare proxy_pass, serve lets in only the browser that used its link, and no log or process holds the token
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/servers.inc';
require_programs('nginx');
?>
--FILE--
<?php
require __DIR__ . '/machines.inc';

function last_link(OpenCL\Tests\Server $server): string
{
    return array_slice(texts('(\?login=\w+)', $server->log()), -1)[0];
}

[$folder, $address, $machine] = [temp_folder(), free_address(), h100_machine([[]])];
$server = serve($machine, ['OPENCL_DASHBOARD_PUBLIC' => '0', 'TMPDIR' => $folder]);
$other = serve($machine, ['OPENCL_DASHBOARD_PUBLIC' => null]);
file_put_contents("$folder/site.conf", "server { listen $address; access_log $folder/access.log;
    location /gpus/ { proxy_pass http://$server->address/; } }");
$nginx = start_nginx($folder, "$folder/site.conf", $address);
$statuses = fn (array $headers) => array_unique(array_map(
    fn ($path) => $nginx->get("/gpus/$path", $headers)['status'],
    ['', '?view=processes', '?api=status', 'api.php', 'metrics', 'health'],
));
show_as('through the proxy', ...$statuses([]));
show_as('from localhost', $server->get('/')['status']);

$link = last_link($server);
show_as("another server's link", $nginx->get('/gpus/' . last_link($other))['status']);
['status' => $status, 'headers' => $headers] = $nginx->get("/gpus/$link");
show_as('the link', $status, $headers['location'], strstr($headers['set-cookie'], ';'));
$cookie = strtok($headers['set-cookie'], ';');
show_as('with its cookie', ...$statuses(["Cookie: a=b; $cookie"]));
show_as('the link again, in that browser', $nginx->get("/gpus/$link", ["Cookie: $cookie"])['status']);
show_refusal($nginx->get("/gpus/$link"));
wait_until(fn () => last_link($server) !== $link);
show_as('the next link', $nginx->get('/gpus/' . last_link($server))['status']);

$otherCookie = strtok($other->get('/' . last_link($other))['headers']['set-cookie'], ';');
show_as('two dashboards share a cookie name', strtok($cookie, '=') === strtok($otherCookie, '='));
show_as("with the other's cookie", ...$statuses(["Cookie: $otherCookie"]));

// The server's environment, which only its own user can read, is the one place that has the token.
$read = fn (string $file): string => (string) @file_get_contents($file);
$isOurs = fn (string $process): bool => str_contains($read("$process/environ"), "TMPDIR=$folder");
$processes = array_filter(glob('/proc/[0-9]*'), $isOurs);
$all = fn (string $name): string => implode(array_map(fn ($process) => $read("$process/$name"), $processes));
[$token] = texts('OPENCL_DASHBOARD_TOKEN=(\w+)', $all('environ'));
show_as('with the token', ...$statuses(["Authorization: Bearer $token"]));
$places = [$all('cmdline'), $server->log(), $read("$folder/access.log"), $cookie];
show_as("in a command line, the output, nginx's log or the cookie", ...array_map(fn ($text) => str_contains($text, $token), $places));
?>
--EXPECT--
through the proxy: 401
from localhost: 401
another server's link: 403
the link: 303 "./" "; HttpOnly; SameSite=Lax"
with its cookie: 200
the link again, in that browser: 303
403 A link logs in one browser. Open the last one that "php-opencl serve" has printed.
the next link: 303
two dashboards share a cookie name: false
with the other's cookie: 401
with the token: 200
in a command line, the output, nginx's log or the cookie: false false false false
