--TEST--
Throttle bits become reasons, but the hot-spot bit only at its limit
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/sources.inc';

$radeon = fn (int $bits, int $hotSpot) => gpu_metrics(RADEON, '1.3', [6 => ['S', $hotSpot], 112 => ['Q', $bits]]);
$cases = [
    'no bit' => $radeon(0, 60),
    'power' => $radeon(1 << 0, 60),
    'current' => $radeon(1 << 16, 60),
    'hot spot at 37 °C' => $radeon(1 << 36, 37),
    'hot spot at 95 °C, with power' => $radeon(1 << 36 | 1, 95),
    'hot spot at 105 °C' => $radeon(1 << 36, 105),
    'hot spot at 109 °C' => $radeon(1 << 36, 109),
    'hot memory' => $radeon(1 << 34, 80),
    'PROCHOT' => $radeon(1 << 47, 80),
    "an APU's hot CPU core" => gpu_metrics(RADEON, '2.2', [120 => ['Q', 1 << 33]]),
    "an APU's own bit for its GPU's heat" => gpu_metrics(RADEON, '2.1', [108 => ['L', 1 << 5]]),
    "a discrete chip's own bit" => gpu_metrics(RADEON, '1.1', [68 => ['L', 2]]),
    'left unset' => gpu_metrics(RADEON, '1.3', []),
];
foreach ($cases as $label => $table) {
    $files = amdgpu_card(RADEON, ['hwmon/hwmon3/temp2_crit' => 110000]) + $table;
    show_keys($label, cards_on($files)[0], 'throttle_reasons health');
}
?>
--EXPECT--
no bit: throttle_reasons [], health "ok"
power: throttle_reasons ["power_cap"], health "ok"
current: throttle_reasons ["power_cap"], health "ok"
hot spot at 37 °C: throttle_reasons [], health "ok"
hot spot at 95 °C, with power: throttle_reasons ["power_cap"], health "ok"
hot spot at 105 °C: throttle_reasons [], health "ok"
hot spot at 109 °C: throttle_reasons ["thermal"], health "warning"
hot memory: throttle_reasons ["thermal"], health "warning"
PROCHOT: throttle_reasons ["hardware_slowdown"], health "warning"
an APU's hot CPU core: throttle_reasons [], health "ok"
an APU's own bit for its GPU's heat: throttle_reasons ["thermal"], health "warning"
a discrete chip's own bit: throttle_reasons null, health "ok"
left unset: throttle_reasons null, health "ok"
