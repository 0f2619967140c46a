--TEST--
No variant borrows another model's bandwidth
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/specs.inc';

show_specs('name bandwidth system_level_cache', 'NVIDIA CUDA', [
    nvidia('NVIDIA GeForce RTX 4070', 89, 46),
    nvidia('NVIDIA GeForce RTX 4070 Ti', 89, 60),
    nvidia('NVIDIA GeForce RTX 4070 Ti SUPER', 89, 66),
    nvidia('NVIDIA GeForce RTX 4070 Laptop GPU', 89, 36),
    nvidia('NVIDIA GeForce RTX 4060 Laptop GPU', 89, 24),
    nvidia('GeForce RTX 2080 with Max-Q Design', 75, 46),
    nvidia('GeForce RTX 2080 SUPER', 75, 48, 1815),
    nvidia('GeForce RTX 2080 Super', 75, 48, 1560),
    nvidia('GeForce GTX 1060 6GB', 61, 10),
    nvidia('GeForce GTX 1060', 61, 10),
    nvidia('NVIDIA GeForce RTX 3060', 86, 28, gib: 11.7),
    nvidia('NVIDIA GeForce RTX 3060', 86, 28, gib: 7.8),
    nvidia('NVIDIA GeForce RTX 3060', 86, 28),
    nvidia('NVIDIA GeForce RTX 3060 Ti', 86, 38),
    nvidia('NVIDIA A100-SXM4-40GB', 80, 108),
    nvidia('NVIDIA A100 80GB PCIe', 80, 108),
    nvidia('NVIDIA A100-SXM4-40GB MIG 3g.20gb', 80, 42),
    nvidia('NVIDIA A100-SXM4-40GB', 80, 42),
    nvidia('NVIDIA A10', 86, 72),
    nvidia('NVIDIA A10-4Q', 86, 72),
]);
show_specs('name bandwidth system_level_cache', 'AMD Accelerated Parallel Processing', [
    amd('gfx1100', 'AMD Radeon RX 7900 XTX', 48, gib: 23.98),
    amd('gfx1100', 'AMD Radeon RX 7900 XT', 42, gib: 19.98),
    amd('gfx1100', 'AMD Radeon RX 7900M', 36, gib: 15.98),
    amd('gfx1100', 'AMD Radeon Graphics', 48, gib: 44.98),
    amd('gfx1031', 'AMD Radeon RX 6800M', 20, gib: 11.98),
    amd('gfx1031', 'Navi 22 [Radeon RX 6700/6700 XT/6750 XT / 6800M]', 20, gib: 11.98),
    amd('gfx90a', 'AMD Instinct MI250X/MI250', 110, gib: 63.98),
    amd('gfx942', '', 304, gib: 191.98),
    amd('gfx942', '', 304, gib: 255.98),
    amd('gfx942', 'AMD Instinct MI300X', 38, gib: 24),
]);
show_specs('name bandwidth system_level_cache', 'Intel(R) OpenCL Graphics', [
    gpu('Intel(R) Arc(TM) A770 Graphics', 512, 2400, 15.1),
    gpu('Intel(R) Arc(TM) A770 Graphics', 512, 2400, 7.5),
    gpu('Intel(R) Arc(TM) A770M Graphics', 512, 2050, 15.1),
    gpu('Intel(R) Data Center GPU Max 1550', 1024, 1600, 121),
    gpu('Intel(R) Data Center GPU Max 1550', 512, 1600, 60),
]);
?>
--EXPECT--
# NVIDIA CUDA: name | bandwidth | system_level_cache
NVIDIA GeForce RTX 4070 | 504.2 | 36
NVIDIA GeForce RTX 4070 Ti | 504.2 | 48
NVIDIA GeForce RTX 4070 Ti SUPER | 672.3 | 48
NVIDIA GeForce RTX 4070 Laptop GPU | - | -
NVIDIA GeForce RTX 4060 Laptop GPU | - | -
GeForce RTX 2080 with Max-Q Design | - | -
GeForce RTX 2080 SUPER | 495.9 | 4
GeForce RTX 2080 Super | - | 4
GeForce GTX 1060 6GB | 192.2 | 1.5
GeForce GTX 1060 | - | -
NVIDIA GeForce RTX 3060 | 360 | 3
NVIDIA GeForce RTX 3060 | 240 | 3
NVIDIA GeForce RTX 3060 | - | 3
NVIDIA GeForce RTX 3060 Ti | - | 4
NVIDIA A100-SXM4-40GB | 1555 | 40
NVIDIA A100 80GB PCIe | 1935 | 40
NVIDIA A100-SXM4-40GB MIG 3g.20gb | - | -
NVIDIA A100-SXM4-40GB | - | -
NVIDIA A10 | 600 | 6
NVIDIA A10-4Q | - | -
# AMD Accelerated Parallel Processing: name | bandwidth | system_level_cache
AMD Radeon RX 7900 XTX | 960 | 96
AMD Radeon RX 7900 XT | 800 | 80
AMD Radeon RX 7900M | - | -
AMD Radeon Graphics | 864 | 96
AMD Radeon RX 6800M | - | -
Radeon RX 6700 XT/6750 XT/6800M | - | -
AMD Instinct MI250X | 1638 | 8
gfx942 | 5300 | 256
gfx942 | 6000 | 256
AMD Instinct MI300X | - | -
# Intel(R) OpenCL Graphics: name | bandwidth | system_level_cache
Intel(R) Arc(TM) A770 Graphics | 560 | 16
Intel(R) Arc(TM) A770 Graphics | 512 | 16
Intel(R) Arc(TM) A770M Graphics | - | -
Intel(R) Data Center GPU Max 1550 | 3280 | 408
Intel(R) Data Center GPU Max 1550 | 1640 | 204
