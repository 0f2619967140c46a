--TEST--
A figure that cannot be true is null, and a garbled name stays text
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support/sensors.inc';

use_drivers();
$ones = ['nvlinks' => null, 'inforom' => null, 'memory_reserved' => 0] + array_map(fn () => '0xFFFFFFFFFFFFFFFF', NVML_CARD + ['fan' => 0]);
use_nvml([
    '0000:01:00.0' => ['name' => str_repeat("\xFFx", 100)] + $ones,
    '0000:02:00.0' => ['utilization' => 101, 'memory_used' => 1 << 50, 'temperature' => 511, 'fan' => 110] + $ones,
    'nonsense' => [],
], ['count' => 4000000000]);
$root = amdgpu_card('0000:43:00.0', [
    'gpu_busy_percent' => '42 apples',
    'mem_info_vram_used' => 30 << 30,
    'current_link_speed' => 'Unknown',
    'current_link_width' => 0,
    'hwmon/hwmon3/temp1_input' => 511000,
    'hwmon/hwmon3/power1_average' => -5,
    'hwmon/hwmon3/power1_cap' => 0,
    'hwmon/hwmon3/freq1_input' => '99999999999999999999999',
    'hwmon/hwmon3/freq2_input' => '',
    'hwmon/hwmon3/pwm1' => 256,
    'ras/umc_err_count' => "ue: \xFF\0",
]);
echo run_with_sensors('foreach (cl_get_cards(true) as $card) {
    unset($card["status"]["sampled_at"], $card["status"]["memory_utilization"], $card["status"]["health"]);
    show_as("what is not null", array_filter($card["status"], fn ($value) => $value !== null));
}
show_as("bad bytes replaced", substr_count(json_encode(cl_get_cards(), JSON_THROW_ON_ERROR), "\ufffdx"));', $root);
?>
--EXPECT--
what is not null: {"state":"ok","source":"nvml"}
what is not null: {"state":"ok","source":"nvml","fan":1.0}
what is not null: {"state":"ok","source":"amdgpu","memory_total":25753026560}
bad bytes replaced: 48
