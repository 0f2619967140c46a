--TEST--
A name that lists several models is narrowed by the compute units
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/specs.inc';

$navi21 = 'Navi 21 [Radeon RX 6800/6800 XT / 6900 XT]';
$navi31 = 'Navi 31 [Radeon RX 7900 XT/7900 XTX/7900 GRE/7900M]';
show_specs('core_count bandwidth', 'AMD Accelerated Parallel Processing', [
    amd('gfx1030', $navi21, 30),
    amd('gfx1030', $navi21, 36),
    amd('gfx1030', $navi21, 40),
    amd('gfx1030', $navi21, 20),
    amd('gfx1100', $navi31, 48),
    amd('gfx1100', $navi31, 36),
    amd('gfx1032', 'Navi 23 [Radeon RX 6600/6600 XT/6600M]', 14),
    amd('gfx1012', 'Navi 14 [Radeon RX 5500/5500M / Pro 5500M]', 12),
    amd('gfx803', 'Ellesmere [Radeon RX 470/480/570/570X/580/580X/590]', 32),
    amd('gfx900', 'Vega 10 XL/XT [Radeon RX Vega 56/64]', 64),
    amd('gfx1201', 'Navi 48 [Radeon RX 9070/9070 XT/9999]', 32),
]);
?>
--EXPECT--
# AMD Accelerated Parallel Processing: name | core_count | bandwidth
Radeon RX 6800 | 60 | 512
Radeon RX 6800 XT | 72 | 512
Radeon RX 6900 XT | 80 | 512
Radeon RX 6800/6800 XT / 6900 XT | 40 | -
Radeon RX 7900 XTX | 96 | 960
Radeon RX 7900M | 72 | -
Radeon RX 6600/6600M | 28 | -
Pro 5500M | 24 | -
Radeon RX 470/570/570X | 32 | -
Radeon RX Vega 64 | 64 | 483.8
Radeon RX 9070 XT/9999 | 64 | -
