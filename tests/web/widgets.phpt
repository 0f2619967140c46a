--TEST--
A widget shows any machine, marks old figures, keeps text as text, and survives a server that is down
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';
require PROJECT_ROOT . '/lib/autoload.php';

use OpenCL\{Machine, Widget};

$text = fn (string $markup): string => texts('(<div class="widget.*)', $markup)[0];
$fake = Machine::fake(['idle', 'lost']);
echo $text(Widget::health(Machine::fake(['idle']))), "\n";
echo $text(Widget::card($fake, '<b>')), "\n";
show_as('markup in an id', str_contains(Widget::card($fake, '<b>', '/"><b>', '"><b>'), '<b>'));
show_as('tiles', ...array_map(fn ($markup) => substr_count($markup, '<article'), [Widget::cards($fake), Widget::card($fake, 'pci-02-00-0')]));
show_as('links and scripts without an address', preg_match_all('/href=|<script/', Widget::cards($fake)));
echo 'with one: ', implode(' ', array_slice(texts('(?:href|src)="(.*?)"', Widget::health($fake, '/gpus?server=a')), 0, 3)), "\n";

$old = Widget::cards(Machine::demo(time() - 48));
show_as('old figures', preg_match_all('/<article[^>]* data-stale[ >]/', $old), ...texts('id="age-warning">(.*?)</p>', $old));

$server = serve(h100_machine([[], ['temperature' => 91]]), ['OPENCL_DASHBOARD_TOKEN' => 'sesame']);
$remote = Machine::remote("http://$server->address/", 'sesame');
echo $text(Widget::health($remote)), "\n";
show_as('the token in the page', str_contains(Widget::cards($remote, '/gpus'), 'sesame'));
$server->stop();
wait_until(fn () => !is_listening($server->address));
echo $text(Widget::cards($remote->refresh())), "\n";

try {
    Widget::health($fake, theme: 'blue');
} catch (ValueError $error) {
    echo $error->getMessage(), "\n";
}
?>
--EXPECTF--
ok 1 healthy card fake Simulated machine: no figure is real As of %d:%d:%d UTC
There is no card "<b>". fake Simulated machine: no figure is real As of %d:%d:%d UTC
markup in an id: false
tiles: 2 1
links and scripts without an address: 0
with one: /gpus?server=a&v=%d&asset=widget.css /gpus?server=a&view=findings /gpus?server=a&v=%d&asset=widget.js
old figures: 5 "The grey figures are %r(4[89]|5\d)%r s old."
warning The NVIDIA H100 80GB HBM3 at 0000:02:00.0 is at 91 °C.%s As of %d:%d:%d UTC
the token in the page: false
The server http://127.0.0.1:%d/ cannot be reached: %s As of %d:%d:%d UTC
The theme must be "light" or "dark", not "blue"
