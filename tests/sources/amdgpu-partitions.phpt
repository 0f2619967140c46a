--TEST--
An Instinct's compute partitions are parts of one card
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/sources.inc';

$partition = fn (int $number, int $id) => kfd_node(2 + $number, "0000:05:00.$number", [
    'simd_count' => 608, 'simd_per_cu' => 4, 'gfx_target_version' => 90402, 'unique_id' => $id, 'num_xcc' => 4,
    'drm_render_minor' => 128 + $number,
], 96 << 30);
$card = instinct_card(INSTINCT, ['current_compute_partition' => 'DPX']) + render_node(INSTINCT, 128)
    + ['dev/kfd' => '', 'dev/dri/renderD129' => ''];

[$whole] = cards_on($card + $partition(0, 0xA0) + $partition(1, 0xA1));
show_keys('card', $whole, 'partition_mode core_count memory_total environment');
foreach ($whole['partitions'] as $part) {
    show_as('partition', $part);
}

[$old] = cards_on($card + $partition(0, 0xA0) + $partition(1, 0xA0));
show_as('where all have one id', $old['environment'], array_column($old['partitions'], 'environment'));

$loads = gpu_metrics(INSTINCT, '1.7', [344 => ['L4', 90, 90, 90, 90], 344 + 232 => ['L4', 10, 20, 15, 5]]);
[$part] = cards_on(array_diff_key($card, ['dev/dri/renderD128' => 0]) + $partition(1, 0xA1) + $loads);
show_keys('a container with the second', $part, 'assigned environment core_count');
show_keys('its figures', $part, 'utilization memory_used memory_total temperature');

$jobs = sysfs_files('sys/class/kfd/kfd/proc', [
    '10/vram_1002' => 0, '10/vram_1003' => 6 << 30, '20/vram_1002' => 1 << 30, '20/vram_1003' => 2 << 30,
]) + init_process() + process_files(20, 'vllm', '/dev/kfd', ['pdev' => INSTINCT, 'memory-vram' => '3072 MiB']);
[$used] = cards_on($card + $partition(0, 0xA0) + $partition(1, 0xA1) + $loads + $jobs, ['opencl.processes' => 1]);
foreach ($used['partitions'] as $part) {
    show_keys($part['name'], $part, 'utilization memory_used memory_free');
}
foreach ($used['status']['processes'] as $process) {
    show_keys('process', $process, 'pid partition memory_used');
}
show_keys('a container with the second', cards_on($card + $partition(1, 0xA1) + $jobs)[0], 'memory_used memory_free');
?>
--EXPECT--
card: partition_mode "DPX", core_count 304, memory_total 206158430208, environment {"ROCR_VISIBLE_DEVICES":"GPU-00000000000000a0,GPU-00000000000000a1"}
partition: {"kind":"compute","name":"DPX 0","uuid":"30303030-3030-3030-3030-303030306130","pci_address":null,"environment":{"ROCR_VISIBLE_DEVICES":"GPU-00000000000000a0"},"memory":103079215104,"memory_used":null,"memory_free":null,"utilization":null}
partition: {"kind":"compute","name":"DPX 1","uuid":"30303030-3030-3030-3030-303030306131","pci_address":null,"environment":{"ROCR_VISIBLE_DEVICES":"GPU-00000000000000a1"},"memory":103079215104,"memory_used":null,"memory_free":null,"utilization":null}
where all have one id: [] [[],[]]
a container with the second: assigned true, environment {"ROCR_VISIBLE_DEVICES":"GPU-00000000000000a1"}, core_count 152
its figures: utilization 0.2, memory_used null, memory_total 103079215104, temperature 61.0
DPX 0: utilization 0.9, memory_used 1073741824, memory_free 102005473280
DPX 1: utilization 0.2, memory_used 8589934592, memory_free 94489280512
process: pid 20, partition 0, memory_used 1073741824
process: pid 10, partition 1, memory_used 6442450944
process: pid 20, partition 1, memory_used 2147483648
a container with the second: memory_used 8589934592, memory_free 94489280512
