--TEST--
Names that are cut short, huge or not UTF-8 give valid text
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/specs.inc';

$names = [
    'zink', 'zink (', 'zink ()', ' (', 'Mesa ', 'cpu-', 'cpu--A', ' []', 'a [', 'a [0x]', 'gfx', 'FD', 'Adreno X',
    str_repeat('é', 1000), str_repeat('Mali ', 1000), "Radeon \xFF\xC3", 'Intel ' . str_repeat('x', 999),
];
foreach (['rusticl', 'Portable Computing Language', 'Apple', 'Other'] as $platform) {
    $devices = [];
    foreach ([0x10DE, 0x1002, 0x8086, 0x5143, 0x1010] as $vendor) {
        $devices = [...$devices, ...array_map(fn ($name) => gpu($name, more: ['VENDOR_ID' => $vendor]), $names)];
    }
    $specs = specs_of($platform, $devices);
    show(count($specs), json_encode($specs) !== false, array_filter(array_column($specs, 'architecture')));
}
?>
--EXPECT--
85 true []
85 true []
85 true []
85 true []
