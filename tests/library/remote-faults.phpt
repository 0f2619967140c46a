--TEST--
A remote machine names why it failed and never its token, keeps ages under a wrong clock, and waits for no other
--EXTENSIONS--
opencl
--INI--
zend.exception_ignore_args=0
--FILE--
<?php
require __DIR__ . '/../web/servers.inc';
require __DIR__ . '/raw-server.inc';
require PROJECT_ROOT . '/lib/autoload.php';

use OpenCL\Exception\RemoteFailed;
use OpenCL\Machine;

$isTime = fn ($field) => $field->unit === OpenCL\Unit::Time;
$timeKeys = ['sampled_at', ...array_keys(array_filter(OpenCL\Fields::figures(), $isTime))];
$aged = fn (float $now, array $more = []): array => $more + ['now' => $now, 'time' => $now, 'findings' => [], 'sampling' => []]
    + ['cards' => [['id' => 'a', 'status' => ['state' => 'ok', 'health' => 'ok', ...array_fill_keys($timeKeys, $now - 60)]]]];
$answers = [
    'silent' => [],
    'clock ahead' => http_answer(json_encode($aged(time() + 86400))),
    'clock behind' => http_answer(json_encode($aged(1000))),
    'saved' => http_answer(json_encode($aged(1000, ['saved' => true]))),
    'redirect' => http_answer('', "302 Found\r\nLocation: /1?t=s3cret"),
    'echo' => http_answer(json_encode(['error' => "No \e[2J s3cret."]), '500 Oops'),
    'a page' => http_answer('<html>'),
    'other JSON' => http_answer('{"cards": []}'),
    'wrong type' => http_answer(json_encode($aged(1000, ['cards' => [['id' => 5]]]))),
    'large' => ["HTTP/1.1 200 OK\r\nContent-Length: 17000000\r\n\r\n"],
];
$server = raw_server(array_values($answers));
$urls = array_map(fn ($index) => "http://$server->address/$index", array_flip(array_keys($answers))) + [
    'refused' => 'http://' . free_address(),
    'no scheme' => 'gpu1',
    'token in the address' => "http://$server->address/1?token=s3cret",
    'password in the address' => "http://me:s3cret@$server->address/1",
];
$machines = array_map(fn ($url) => Machine::remote($url, 's3cret', slowed(2)), $urls) + ['not remote' => Machine::fake()];

foreach (Machine::readAll($machines) as $label => $result) {
    echo "$label: ", $result instanceof RemoteFailed
        ? unslowed(preg_replace('/127[\d.:]+/', 'HOST', $result->getMessage()), 2) . (str_contains("$result", 's3cret') ? ' LEAKED' : '')
        : ($result->isSaved ? $result->notice() : round((microtime(true) - $result->cards()[0]->status->sampledAt) / 60) . ' min old'), "\n";
}

$status = $machines['clock behind']->cards()[0]->status->jsonSerialize();
show_as('times on the other clock', array_filter($timeKeys, fn ($key) => $status[$key] !== $status['sampled_at']));

// With the server gone, a second attempt would fail in another way.
unset($server);
show_error(fn () => $machines['a page']->events());
show_error(fn () => $machines['a page']->refresh()->host);
?>
--EXPECTF--
silent: The server http://HOST/0 did not answer within 2 seconds
clock ahead: 1 min old
clock behind: 1 min old
saved: Saved at 1970-01-01 00:16:40 UTC: no figure is live
redirect: The server http://HOST/4 redirects to /1?t=(token), and no redirect is followed
echo: The server http://HOST/5 answered HTTP/1.1 500 Oops: No ?[2J (token)
a page: The server http://HOST/6 did not answer as a dashboard of release 1.2 or later does: it does not start with "{"%s
other JSON: The server http://HOST/7 did not answer as a dashboard of release 1.2 or later does: now is missing
wrong type: The server http://HOST/8 did not answer as a dashboard of release 1.2 or later does: cards[0].id must be text, not 5
large: The server http://HOST/9 sent an answer that is larger than the limit of 16 MiB
refused: The server http://HOST cannot be reached: Connection refused
no scheme: The server gpu1 cannot be asked, because its address must start with http:// or https://, name a host and have no spaces
token in the address: The server http://HOST/1 cannot be asked, because its address must not hold the token or a password: give the token by itself
password in the address: The server http://HOST/1 cannot be asked, because its address must not hold the token or a password: give the token by itself
not remote: 0 min old
times on the other clock: []
OpenCL\Exception\RemoteFailed: %s did not answer as a dashboard %s
OpenCL\Exception\RemoteFailed: %s cannot be reached: Connection refused
