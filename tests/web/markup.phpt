--TEST--
A name with markup, a line break and an escape stays text in the page, the JSON and the labels
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';

$server = serve($machine = machine(['markup-name']));
['cards' => [$card], 'devices' => [$device]] = $server->json('/api.php');
$paths = ['cards' => '/', 'device' => "/?view=device&id={$card['id']}", 'compare' => '/?view=compare', 'API' => '/api.php'];
foreach ($paths as $view => $path) {
    $body = $server->get($path)['body'];
    $parts = ['name' => 'GPU', 'tag' => '<b>GPU', 'escape' => "\e"];
    show_as($view, array_map(fn ($part) => str_contains($body, $part), $parts));
}
echo 'on the tile: ', texts('<h2 title="[^"]*">(.*?)</h2>', $server->get('/')['body'])[0], "\n";
show_as('in JSON', $device['info']['name']);
foreach (['route' => $server->get('/metrics')['body'], 'command' => php_opencl($machine, 'metrics')['out']] as $from => $text) {
    preg_match('/^opencl_card_info.*?(name=.*red")/m', $text, $match);
    echo "in the metrics $from: $match[1]\n";
}
?>
--EXPECT--
cards: {"name":true,"tag":false,"escape":false}
device: {"name":true,"tag":false,"escape":false}
compare: {"name":true,"tag":false,"escape":false}
API: {"name":true,"tag":false,"escape":false}
on the tile: <b>GPU</b> "x" \ &amp; \u001b[31mred
in JSON: "<b>GPU</b> \"x\" \\ &amp;\n\u001b[31mred"
in the metrics route: name="<b>GPU</b> \"x\" \\ &amp;\n\\u001b[31mred"
in the metrics command: name="<b>GPU</b> \"x\" \\ &amp;\n\\u001b[31mred"
