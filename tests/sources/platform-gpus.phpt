--TEST--
A GPU in a system on a chip is found by its render node, and has the heat of its zones
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/sources.inc';

function platform_gpu(string $driver, array $values = []): array
{
    return ['sys/class/drm/renderD128/device' => '->../../../devices/platform/gpu']
        + sysfs_files('sys/devices/platform/gpu', $values + ['driver' => "->../../../bus/platform/drivers/$driver"]);
}

foreach (['lima', 'powervr', 'etnaviv', 'asahi', 'nouveau', 'vc4-drm', 'vgem', 'exynos-drm'] as $driver) {
    $cards = on_machine(platform_gpu($driver), 'return [cl_get_cards(true)];')[0];
    show_as($driver, array_map(fn ($card) => "$card[id] {$card['status']['reason']}", $cards));
}
$onBus = pci_card(RADEON, 0x10DE, 0x1B80, 'nouveau', []) + render_node(RADEON, 128);
show_as('nouveau on the PCI bus', array_column(cards_on($onBus), 'id'));

$stats = fn (int $now, int $bin, int $render) => "queue\ttimestamp\tjobs\truntime\nbin\t$now\t9\t$bin\nrender\t$now\t9\t$render";
$pi = platform_gpu('v3d', ['of_node/compatible' => 'brcm,2712-v3d', 'gpu_stats' => $stats(5000, 100, 200)]);
[$card] = cards_after($pi, ['sys/devices/platform/gpu/gpu_stats' => $stats(6000, 200, 800)]);
show_keys('a Raspberry Pi 5', $card, 'id name architecture utilization');

$zone = fn (int $number, string $type, int $degrees) =>
    sysfs_files("sys/class/thermal/thermal_zone$number", ['type' => $type, 'temp' => $degrees * 1000]);
foreach (['gpuss-0-thermal', 'gpuss0-thermal', 'gpuss-1-usr', 'gpu-top-thermal', 'gpu1-thermal', 'G3D'] as $type) {
    $files = platform_gpu('adreno') + $zone(0, 'cpu0-thermal', 80) + $zone(1, $type, 63) + $zone(2, 'gpu-thermal', 61);
    show_keys($type, cards_on($files)[0], 'temperature');
}

use_drivers(recording('rusticl', [gpu_at(null, 0x14E4, ['CL_DEVICE_NAME' => 'V3D 7.1.7.0'])]));
echo run_with_sensors('show_as("with its device", status_column("source"));', $pi);
?>
--EXPECT--
lima: ["soc-arm no_sensors"]
powervr: ["soc-imagination no_sensors"]
etnaviv: ["soc-vivante no_sensors"]
asahi: ["soc-apple no_sensors"]
nouveau: ["soc-nvidia no_sensors"]
vc4-drm: ["soc-broadcom no_sensors"]
vgem: []
exynos-drm: []
nouveau on the PCI bus: ["pci-03-00-0"]
a Raspberry Pi 5: id "soc-broadcom", name "Broadcom VideoCore VII", architecture "VideoCore VII", utilization 0.6
gpuss-0-thermal: temperature 63.0
gpuss0-thermal: temperature 63.0
gpuss-1-usr: temperature 63.0
gpu-top-thermal: temperature 63.0
gpu1-thermal: temperature 63.0
G3D: temperature 63.0
with its device: ["devfreq"]
