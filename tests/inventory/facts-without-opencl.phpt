--TEST--
A card has its specs, hardware and environment from its source, and no OpenCL driver is loaded for them
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support/sensors.inc';
require __DIR__ . '/../support/processes.inc';

$log = pid_log();
use_drivers("on-load log $log\n" . h100_server(1));
use_nvml(['0000:01:00.0' => []]);
$root = file_tree(nvidia_card('0000:01:00.0', ['numa_node' => 1, 'drm/renderD128/dev' => '226:128']));
echo run_with_sensors(<<<'PHP'
    [$card] = cl_get_cards(false, false);
    foreach (['name', 'architecture', 'core_count', 'shader_count', 'memory', 'uuid'] as $key) {
        show_as($key, $card['specs'][$key]);
    }
    array_walk($card['hardware'], fn ($value, $key) => show_as($key, $value));
    array_map(fn ($key) => show_as($key, $card[$key]), ['id', 'devices', 'environment', 'partitions', 'assigned']);
    PHP, $root);
show_as('drivers loaded', count(logged_pids($log)));

echo run_with_sensors('$without = cl_get_cards(false, false);
    show_as("the same ids with devices", array_column($without, "id") === array_column(cl_get_cards(), "id"));', $root);

use_nvml(['0000:01:00.0' => ['name' => 'NVIDIA Model Of Next Year', 'bus_width' => 128, 'max_memory_clock' => 8001]]);
echo run_with_sensors('show_as("bandwidth without a row", cl_get_cards(false, false)[0]["specs"]["bandwidth"]);', $root);

use_nvml([]);
echo run_with_sensors('[$card] = cl_get_cards(false, false);
    show_as("where only OpenCL finds the card", id: $card["id"], devices: $card["devices"]);');
?>
--EXPECT--
name: "NVIDIA H100 80GB HBM3"
architecture: "Hopper"
core_count: 132
shader_count: 16896
memory: 85520809984
uuid: "00112233-4455-4677-8899-aabbccdd0001"
pci_id: "10de:2330"
serial: "1650000000001"
part_number: "692-2G520-0200-000"
firmware: "96.00.99.00.01"
kernel_driver: "nvidia"
driver_version: "580.95.05"
cuda_version: "13.0"
index: 0
kfd_node: null
tiles: null
render_node: "/dev/dri/renderD128"
numa_node: 1
pcie_max_generation: 5
pcie_max_width: 16
pcie_slot_width: null
temperature_limit: 89.0
memory_temperature_limit: null
partition_mode: null
persistence_mode: true
id: "pci-01-00-0"
devices: []
environment: {"CUDA_VISIBLE_DEVICES":"GPU-00112233-4455-4677-8899-aabbccdd0001"}
partitions: []
assigned: true
drivers loaded: 0
the same ids with devices: true
bandwidth without a row: 256032000000
where only OpenCL finds the card: id="pci-01-00-0" devices=[]
