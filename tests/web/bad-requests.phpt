--TEST--
A bad request gets a 4xx that names its cause
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';

$server = serve(h100_machine([[]]));
$paths = [
    '/?view=nope',
    '/?view[]=cards',
    '/?view=../../etc/passwd',
    '/?view=%ff',
    '/?view=a%00b',
    '/?view=' . str_repeat('x', 257),
    '/?view=device',
    '/?view=device&id=%3Cb%3E',
    '/?view=compare&id[][]=x',
    '/?view=compare&id[]=' . implode('&id[]=', range(1, 257)),
    '/?view=processes&sort=colour',
    '/?view=compare&show=some',
    '/?view=fleet',
    '/api.php?view=cards',
    '/api.php?view=history',
    '/nope',
    '/?asset=nope.js',
    '/?asset=../index.php',
    '/index.php/more',
];
foreach ($paths as $path) {
    echo substr($path, 0, 40), ': ';
    show_refusal($server->get($path));
}
echo 'POST: ';
show_refusal($response = $server->get('/api.php', method: 'POST'));
show_as('allowed', $response['headers']['allow']);
show_as('HEAD', $server->get('/', method: 'HEAD')['status']);
?>
--EXPECTF--
/?view=nope: 400 "view" must be one of cards, %s, not "nope".
/?view[]=cards: 400 "view" must be a single value, not a list.
/?view=../../etc/passwd: 400 "view" must be one of cards, %s, not "../../etc/passwd".
/?view=%s: 400 "view" must be UTF-8 text without control characters.
/?view=a%sb: 400 "view" must be UTF-8 text without control characters.
/?view=xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx: 400 "view" is longer than 256 characters.
/?view=device: 400 "id" is missing: give the id of a device or a card.
/?view=device&id=%s: 404 This machine has no device or card with the id "<b>".
/?view=compare&id[][]=x: 400 "id" must be a single value, not a list.
/?view=compare&id[]=1&id[]=2&id[]=3&id[]: 400 "id" takes at most 256 values, not 257.
/?view=processes&sort=colour: 400 "sort" must be one of card, %s, not "colour".
/?view=compare&show=some: 400 "show" must be one of all, differences, not "some".
/?view=fleet: 404 This view needs Prometheus: set OPENCL_PROMETHEUS_URL to its address.
/api.php?view=cards: 400 "view" must be one of inventory, %s, not "cards".
/api.php?view=history: 404 This view needs Prometheus: set OPENCL_PROMETHEUS_URL to its address.
/nope: 404 There is no such path. This server has /, /api.php, /health and /metrics.
/?asset=nope.js: 404 There is no asset "nope.js".
/?asset=../index.php: 404 There is no asset "../index.php".
/index.php/more: 404 There is no such path. This server has /, /api.php, /health and /metrics.
POST: 405 The dashboard only reads: use GET or HEAD.
allowed: "GET, HEAD"
HEAD: 200
