<?php

// Requests per second through nginx and PHP-FPM with 8 replayed H100s, compared with an empty page.

declare(strict_types=1);

require __DIR__ . '/site.inc';

$machine = h100_machine(array_fill(0, 8, ['utilization' => '5..100']));
$fpm = start_fpm($machine, 4);
$site = start_site($fpm, [
    'empty.php' => '',
    'info.php' => '$keys = 0;
        foreach (cl_get_device_ids(null, CL_DEVICE_TYPE_ALL) as $device) {
            $keys += count(cl_get_device_info($device));
        }
        $keys > 1000 || http_response_code(500);',
    'clinfo.php' => 'json_decode(shell_exec("/usr/bin/clinfo --json"), true)["devices"] ?? http_response_code(500);',
]);
$pages = [
    'an empty page' => ['/empty.php', null],
    'all info of 8 GPUs' => ['/info.php', 0.85],
    'the status route' => ['/web/api.php?view=status', 0.5],
    'the inventory route' => ['/web/api.php', null],
    "shell_exec('clinfo --json')" => ['/clinfo.php', null],
];
count($site->json('/web/api.php?view=status', [BEARER])['cards']) === 8 || throw new RuntimeException('cards are missing');

$rates = in_turns(9, array_map(fn ($page) => fn () => requests_per_second($site, $page[0]), $pages));
foreach ($rates as $label => $rate) {
    row($label, sprintf('%.0f/s', $rate), $rate / $rates['an empty page'], atLeast: $pages[$label][1]);
}
unset($site, $fpm);
