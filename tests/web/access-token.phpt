--TEST--
With a token, every route needs it, from localhost too
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';

$server = serve(h100_machine([[]]), ['OPENCL_DASHBOARD_TOKEN' => "\u{FEFF}s3:cret\r\n", 'OPENCL_DASHBOARD_PUBLIC' => '1']);
$basic = fn (string $pair) => 'Authorization: Basic ' . base64_encode($pair);
$attempts = [
    'nothing' => [],
    'empty' => ['Authorization: Bearer '],
    'wrong' => ['Authorization: Bearer s3:creT'],
    'too short' => ['Authorization: Bearer s3:cre'],
    'as the user' => [$basic('s3:cret')],
    'not base64' => ['Authorization: Basic %%%'],
    'bearer' => ['Authorization: Bearer s3:cret'],
    'bearer, untidy' => ['authorization: bearer   s3:cret '],
    'basic' => [$basic('anyone:s3:cret')],
    'through a proxy' => [$basic(':s3:cret'), 'Host: gpu1.example.com', 'X-Forwarded-For: 192.0.2.1'],
];
$paths = ['/', '/?view=findings', '/api.php', '/api.php?view=status', '/metrics.php', '/metrics', '/health'];
foreach ($attempts as $name => $headers) {
    show_as($name, ...array_unique(array_map(fn ($path) => $server->get($path, $headers)['status'], $paths)));
}
show_as('a bad request without the token', $server->get('/?view=nope')['status']);
show_refusal($response = $server->get('/'));
show_as('challenge', $response['headers']['www-authenticate']);
show_as('title, which names no host', ...texts('<title>(.*?)</title>', $response['body']));
show_as('a token or a link in the log', preg_match('/s3:cret|login=/', $server->log()));
?>
--EXPECT--
nothing: 401
empty: 401
wrong: 401
too short: 401
as the user: 401
not base64: 401
bearer: 200
bearer, untidy: 200
basic: 200
through a proxy: 200
a bad request without the token: 401
401 This dashboard needs its token. In a browser, open the link that "php-opencl serve" printed, or give the token as the password, with any user name. From a program, send "Authorization: Bearer TOKEN".
challenge: "Basic realm=\"GPU dashboard\", charset=\"UTF-8\""
title, which names no host: "A token is needed"
a token or a link in the log: 0
