<?php

// Pages through nginx and PHP-FPM with 8 replayed H100s and the monitor: their rates beside an empty page's, and the
// time that a widget adds to one.

declare(strict_types=1);

require __DIR__ . '/site.inc';

const WIDGET_BUDGET = 0.5e-3;

/** A page that prints the seconds for which the widget's code runs, from the first class that it loads. */
function timed_widget(string $arguments, string $before = ''): string
{
    return '$start = hrtime(true);
        require __DIR__ . "/lib/autoload.php";
        $machine = OpenCL\Machine::local();' . $before . '
        $markup = OpenCL\Widget::cards($machine' . $arguments . ');
        $seconds = (hrtime(true) - $start) / 1e9;
        echo substr_count($markup, \'data-health="ok"\') === 8 ? $seconds : "null";';
}

$machine = h100_machine(array_fill(0, 8, ['utilization' => '5..100']));
$monitor = start_monitor($machine, ['interval' => 1]);
$fpm = start_fpm($machine, 4);
$site = start_site($fpm, [
    'empty.php' => '',
    'info.php' => '$keys = 0;
        foreach (cl_get_device_ids() as $device) {
            $keys += count(cl_get_device_info($device));
        }
        $keys > 1000 || http_response_code(500);',
    'echo.php' => '$body = str_repeat("x", (int) $_GET["bytes"]);
        header("Content-Length: " . strlen($body));
        echo $body;',
    'clinfo.php' => 'json_decode(shell_exec("/usr/bin/clinfo --json"), true)["devices"] ?? http_response_code(500);',
    'widget.php' => timed_widget(', url: "/gpus"'),
    'static-widget.php' => timed_widget(''),
    // A machine that has been read is rendered anew, as a worker's first widget after a new sample is.
    'first-widget.php' => timed_widget(', url: "/gpus"', '$machine->cards();'),
]);
$status = $site->get('/web/api.php?view=status', [BEARER])['body'];
count(json_decode($status)->cards) === 8 || throw new RuntimeException('cards are missing');
$pages = [
    'an empty page' => ['/empty.php', null],
    'all info of 8 GPUs' => ['/info.php', 0.85],
    'the status route' => ['/web/api.php?view=status', 0.7],
    'a page that only echoes as many bytes' => ['/echo.php?bytes=' . strlen($status), null],
    'the cards page' => ['/web/index.php', null],
    'the inventory route' => ['/web/api.php', null],
    "shell_exec('clinfo --json')" => ['/clinfo.php', null],
];
$rates = in_turns(9, array_map(fn ($page) => fn () => requests_per_second($site, $page[0]), $pages));
foreach ($rates as $label => $rate) {
    row($label, sprintf('%.0f/s', $rate), $rate / $rates['an empty page'], atLeast: $pages[$label][1]);
}

$widgets = [
    'a widget of 8 cards' => ['/widget.php', 1],
    'the same with its styles inline' => ['/static-widget.php', 1],
    "a worker's first of a new sample" => ['/first-widget.php', null],
];
$ask = fn (string $path) => json_decode($site->get($path)['body']) ?? throw new RuntimeException('cards are missing');
foreach (in_turns(501, array_map(fn ($widget) => fn () => $ask($widget[0]), $widgets)) as $label => $seconds) {
    row("$label, against 0.5 ms", duration($seconds), $seconds / WIDGET_BUDGET, atMost: $widgets[$label][1]);
}
unset($site, $fpm, $monitor);
