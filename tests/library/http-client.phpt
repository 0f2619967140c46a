--TEST--
The HTTP client reads each framing side by side, and names why an answer is missing
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/../web/servers.inc';
require __DIR__ . '/raw-server.inc';
require PROJECT_ROOT . '/lib/autoload.php';

use OpenCL\Http\{Client, Request, Response};

$ok = "HTTP/1.1 200 OK\r\n";
$answers = [
    'silent' => [],
    'length, left open' => ["{$ok}content-LENGTH: 5\r\n\r\nhe", 'llo'],
    'chunks, left open' => ["{$ok}Transfer-Encoding: chunked\r\n\r\n2;x=y\r\nhe\r", "\n3\r\nllo\r\n0\r\n\r\n"],
    'until closed' => ["$ok\r\nhello", null],
    'early hints' => ["HTTP/1.1 103 Early Hints\r\n\r\n{$ok}Content-Length: 0\r\n\r\n"],
    'redirect' => ["HTTP/1.1 302 Found\r\nLocation: /0\r\nContent-Length: 0\r\n\r\n"],
    'cut short' => ["{$ok}Content-Length: 6\r\n\r\nhello", null],
    'announced too large' => ["{$ok}Content-Length: 99999999999999999999\r\n\r\n"],
    'too large' => ["$ok\r\n" . str_repeat('x', 1 << 20)],
    'not HTTP' => ["SSH-2.0\r\n"],
];
$server = raw_server(array_values($answers));
$requests = array_map(fn ($index) => new Request("http://$server->address/$index"), array_flip(array_keys($answers)));
$requests['by name'] = new Request('http://localhost' . strstr($server->address, ':') . '/1');
$requests['refused'] = new Request('http://' . free_address());

foreach ((new Client(slowed(2), maxMebibytes: 1))->send($requests) as $label => $result) {
    echo "$label: ", $result instanceof Response
        ? rtrim("$result->status $result->body")
        : unslowed($result->getMessage(), 2) . ($result->isTimeout ? ' (time-out)' : ''), "\n";
}

echo strtr((new Request('http://me:p%40ss@gpu1:81/a?b=c', ['Accept' => 'x']))->text(), ["\r\n" => '|']), "\n";
show_error(fn () => new Request("http://gpu1/\r\nX: y"));
show_error(fn () => new Request('http://gpu1/', ['Authorization' => "a\nb"]));
?>
--EXPECT--
silent: did not answer within 2 seconds (time-out)
length, left open: 200 hello
chunks, left open: 200 hello
until closed: 200 hello
early hints: 200
redirect: 302
cut short: closed the connection before its answer was complete
announced too large: sent an answer that is larger than the limit of 1 MiB
too large: sent an answer that is larger than the limit of 1 MiB
not HTTP: did not answer in HTTP
by name: 200 hello
refused: cannot be reached: Connection refused
GET /a?b=c HTTP/1.1|Host: gpu1:81|User-Agent: php-opencl|Connection: close|Accept: x|Authorization: Basic bWU6cEBzcw==||
InvalidArgumentException: must start with http:// or https://, name a host and have no spaces
InvalidArgumentException: comes with a token or header of more than one line
