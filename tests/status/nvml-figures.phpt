--TEST--
NVML's figures come in base units, under a new driver, an old one and without isolation
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support/sensors.inc';

use_drivers(h100_server(1));
$card = ['0000:01:00.0' => ['fan' => 45, 'throttle' => 0x1 | 0x4 | 0x40, 'ecc_errors' => 2]];
$code = '$status = cl_get_device_status(all_devices()[0]);
    $status["sampled_at"] = is_float($status["sampled_at"]) && abs($status["sampled_at"] - time()) < 60;
    show_as("same as the card\'s", cl_get_cards(true)[0]["status"] === cl_get_device_status(all_devices()[0]));
    foreach ($status as $key => $value) $value === null || show_as($key, $value);';
$ini = ['opencl.status_max_age' => 100];

use_nvml($card);
echo $isolated = run_with_sensors($code, nvidia_card('0000:01:00.0'), $ini);
show_as('same in process', run_with_sensors($code, [], $ini + ['opencl.isolate' => 0]) === $isolated);

echo "an old driver counts reserved memory\n";
use_nvml($card, [], '-DOLD_DRIVER');
echo run_with_sensors('show_status("memory_used", "temperature", "throttle_reasons");');
?>
--EXPECT--
same as the card's: true
state: "ok"
health: "critical"
source: "nvml"
sampled_at: true
utilization: 0.87
fan: 0.45
memory_used: 32212254720
memory_total: 85520809984
temperature: 61.0
power: 412.5
power_limit: 700.0
clock_frequency: 1980000000
memory_clock_frequency: 2619000000
encoder_utilization: 0.0
decoder_utilization: 0.12
pcie_generation: 5
pcie_width: 16
throttle_reasons: ["power_cap","thermal"]
ecc_errors: 2
ecc_corrected_errors: 2
memory_repair: "none"
memory_free: 52805238784
memory_utilization: 0.03
memory_temperature: 68.0
energy: 86400.5
pcie_replays: 0
nvlinks_active: 18
nvlinks_total: 18
compute_mode: "default"
recovery_action: "none"
retired_pages: 0
retired_pages_limit: 512
same in process: true
an old driver counts reserved memory
pci-01-00-0: memory_used=32715571200 temperature=61.0 throttle_reasons=["power_cap","thermal"]
