--TEST--
What inventory --status saves gives the same status, doctor and check anywhere
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/library.inc';

[$ini] = use_cards(['mig' => ['3g.40gb 42949672960 1073741824 60']], ['temperature' => 97, 'ecc_errors' => 7]);
use_drivers(h100_server(2), 'crash-on-load');
$saved = command('inventory --status', $ini)['out'];

foreach (['list', 'info', 'status', 'doctor', 'check'] as $name) {
    // A live info takes no sample, and so lacks a partition's used memory.
    $file = $name === 'info' ? command('inventory', $ini)['out'] : $saved;
    [$live, $opened] = [command($name, $ini), command_alone("$name --from -", $file)];
    $unmarked = preg_replace('/Saved on .*?live\.\s/', '', $opened['out']);
    show_as($name, ['same text' => $unmarked === $live['out'], 'same exit' => $opened['status'] === $live['status']]);
}

$private = '/00112233|1650000000001|MIG-[\da-f]|"' . preg_quote(gethostname(), '/') . '"/';
show_as('saved has private texts', preg_match_all($private, $saved) > 5);
show_as('private texts with --anonymous', preg_match_all($private, command('inventory --status --anonymous', $ini)['out']));
?>
--EXPECT--
list: {"same text":true,"same exit":true}
info: {"same text":true,"same exit":true}
status: {"same text":true,"same exit":true}
doctor: {"same text":true,"same exit":true}
check: {"same text":true,"same exit":true}
saved has private texts: true
private texts with --anonymous: 0
