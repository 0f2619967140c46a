--TEST--
An AMD card has its facts without OpenCL, also while it sleeps
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/sources.inc';

$node = kfd_node(2, INSTINCT, ['simd_count' => 1216, 'simd_per_cu' => 4, 'gfx_target_version' => 90402,
    'max_engine_clk_fcompute' => 2100, 'unique_id' => 0x00C0FFEE12345678]);
$files = instinct_card(INSTINCT, ['vbios_version' => '113-M3000100-102']) + render_node(INSTINCT, 128) + $node;
[$card] = cards_on($files);
show_known($card['hardware']);
show_keys('specs', $card['specs'], 'name architecture target core_count shader_count clock_frequency');
show_keys('more specs', $card, 'memory unified_memory bandwidth uuid');
show_keys('whole', $card, 'environment partitions');

$smallApu = amdgpu_card(RADEON) + kfd_node(1, RADEON, ['simd_count' => 8, 'gfx_target_version' => 110003]);
show_keys('a Radeon 740M, whose cores are not counted in pairs', cards_on($smallApu)[0], 'target core_count');

[$asleep] = cards_on(files_of(INSTINCT, ['power/runtime_status' => 'suspended']) + $files);
show_keys('asleep', $asleep, 'state');
foreach (['hardware', 'specs', 'environment'] as $key) {
    show_as("asleep, has the same $key", $asleep[$key] === $card[$key]);
}
?>
--EXPECT--
pci_id: "1002:74a1"
serial: "692251001124"
part_number: "102-G30211-00"
firmware: "113-M3000100-102"
kernel_driver: "amdgpu"
kfd_node: 2
render_node: "/dev/dri/renderD128"
temperature_limit: 100.0
partition_mode: "SPX"
specs: name "AMD Instinct MI300X OAM", architecture "CDNA 3", target "gfx942", core_count 304, shader_count 19456, clock_frequency 2100000000
more specs: memory 206158430208, unified_memory null, bandwidth 5300000000000, uuid "30306330-6666-6565-3132-333435363738"
whole: environment {"ROCR_VISIBLE_DEVICES":"GPU-00c0ffee12345678"}, partitions []
a Radeon 740M, whose cores are not counted in pairs: target "gfx1103", core_count 4
asleep: state "asleep"
asleep, has the same hardware: true
asleep, has the same specs: true
asleep, has the same environment: true
