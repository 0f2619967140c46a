--TEST--
Each AMD family is known by target or code name under AMD's drivers
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/specs.inc';

show_specs('name architecture target core_count shader_count flops flops_fp64', 'AMD Accelerated Parallel Processing', [
    amd('Loveland', 'AMD Radeon HD 6290 Graphics', 2, 275),
    amd('Cypress', 'ATI Radeon HD 5800 Series', 20, 850),
    amd('Cayman', null, 24, 880),
    amd('Tahiti', 'AMD Radeon HD 7900 Series', 32, 925),
    amd('Capeverde', '', 10, 1000),
    amd('Hawaii', 'AMD Radeon (TM) R9 390 Series', 44, 1050),
    amd('Hawaii', 'AMD FirePro W9100', 44, 930),
    amd('gfx701', 'Hawaii XT [Radeon R9 290X]', 44, 1000),
    amd('gfx803', 'Device 7300', 64, 1050),
    amd('gfx803', 'Device 67df', 36, 1340),
    amd('Ellesmere', 'Radeon RX 570 Series', 32, 1244),
    amd('gfx900:xnack-', 'Radeon RX Vega', 56, 1471),
    amd('gfx906', 'Vega 20 [Radeon VII]', 60, 1750),
    amd('gfx906:sramecc+:xnack-', 'AMD Instinct MI60 / MI50', 64, 1800),
    amd('gfx906', null, 60, 1725),
    amd('gfx908:sramecc+:xnack-', 'Device 738c', 120, 1502),
    amd('gfx90a:sramecc+:xnack-', 'AMD Instinct MI210', 104, 1700),
    amd('gfx942:sramecc+:xnack-', 'AMD Instinct MI300X', 304, 2100),
    amd('gfx950:sramecc+:xnack-', 'AMD Instinct MI355X', 256, 2400),
    amd('gfx1010:xnack-', 'AMD Radeon RX 5700 XT', 20, 1905),
    amd('gfx1030', 'AMD Radeon RX 6900 XT', 40, 2250),
    amd('gfx1100', 'AMD Radeon RX 7900 XTX', 48, 2500),
    amd('gfx1151', 'AMD Radeon 8060S Graphics', 20, 2900),
    amd('gfx1201', 'AMD Radeon RX 9070 XT', 32, 2970),
    amd('gfx9999', 'AMD Radeon Future', 32, 3000),
]);
?>
--EXPECT--
# AMD Accelerated Parallel Processing: name | architecture | target | core_count | shader_count | flops | flops_fp64
AMD Radeon HD 6290 Graphics | TeraScale 2 | cedar | 2 | 80 | 44 | -
ATI Radeon HD 5800 Series | TeraScale 2 | cypress | 20 | 1600 | 2720 | 544
Cayman | TeraScale 3 | cayman | 24 | 1536 | 2703 | 675.8
AMD Radeon HD 7900 Series | GCN 1 | gfx600 | 32 | 2048 | 3789 | 947.2
Capeverde | GCN 1 | gfx601 | 10 | 640 | 1280 | 80
AMD Radeon (TM) R9 390 Series | GCN 2 | gfx702 | 44 | 2816 | 5914 | 739.2
AMD FirePro W9100 | GCN 2 | gfx701 | 44 | 2816 | 5238 | 2619
Radeon R9 290X | GCN 2 | gfx701 | 44 | 2816 | 5632 | 704
gfx803 | GCN 3 | gfx803 | 64 | 4096 | 8602 | 537.6
gfx803 | GCN 4 | gfx803 | 36 | 2304 | 6175 | 385.9
Radeon RX 570 Series | GCN 4 | gfx803 | 32 | 2048 | 5095 | 318.5
Radeon RX Vega | GCN 5 | gfx900 | 56 | 3584 | 10544 | 659
Radeon VII | GCN 5 | gfx906 | 60 | 3840 | 13440 | 3360
AMD Instinct MI60 | GCN 5 | gfx906 | 64 | 4096 | 14746 | 7373
gfx906 | GCN 5 | gfx906 | 60 | 3840 | 13248 | -
gfx908 | CDNA 1 | gfx908 | 120 | 7680 | 23071 | 11535
AMD Instinct MI210 | CDNA 2 | gfx90a | 104 | 6656 | 22630 | 22630
AMD Instinct MI300X | CDNA 3 | gfx942 | 304 | 19456 | 163430 | 81715
AMD Instinct MI355X | CDNA 4 | gfx950 | 256 | 16384 | 157286 | 78643
AMD Radeon RX 5700 XT | RDNA 1 | gfx1010 | 40 | 2560 | 9754 | 609.6
AMD Radeon RX 6900 XT | RDNA 2 | gfx1030 | 80 | 5120 | 23040 | 1440
AMD Radeon RX 7900 XTX | RDNA 3 | gfx1100 | 96 | 6144 | 61440 | 960
AMD Radeon 8060S Graphics | RDNA 3.5 | gfx1151 | 40 | 2560 | 29696 | 464
AMD Radeon RX 9070 XT | RDNA 4 | gfx1201 | 64 | 4096 | 48660 | 760.3
AMD Radeon Future | - | gfx9999 | - | - | - | -
