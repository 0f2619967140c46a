--TEST--
Other makers' compute cards are listed, and engines for networks and ciphers are not
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/sources.inc';

$devices = [
    'Gaudi 2' => [0x1DA3, 0x1020, 'habanalabs', 0x120000],
    'Ascend 910B' => [0x19E5, 0xD802, 'devdrv_device_driver', 0x120000],
    'Hygon K100' => [0x1D94, 0x6210, 'hydcu', 0x0B4000],
    'MTT S80' => [0x1ED5, 0x0201, 'mtgpu', 0x030000],
    'Wormhole' => [0x1E52, 0x401E, null, 0x120000],
    'Trainium' => [0x1D0F, 0x7164, 'neuron-driver', 0x088000],
    'TPU v5e' => [0x1AE0, 0x0063, 'vfio-pci', 0xFF0000],
    'GH200 for a guest' => [0x10DE, 0x2342, 'nvgrace_gpu_vfio_pci', 0x030200],
    'QuickAssist' => [0x8086, 0x4940, '4xxx', 0x0B4000],
    "Intel's vRAN accelerator" => [0x8086, 0x0D5C, 'vfio-pci', 0x120001],
    "HiSilicon's ZIP engine" => [0x19E5, 0xA250, 'hisi_zip', 0x120000],
    "Huawei's management chip" => [0x19E5, 0x1711, 'hibmc-drm', 0x030000],
    "Amazon's console" => [0x1D0F, 0x1111, null, 0x030000],
    "Google's network card" => [0x1AE0, 0x0042, 'gvnic', 0x020000],
    "Hygon's cipher engine" => [0x1D94, 0x1456, 'ccp', 0x108000],
    "an MTT's sound" => [0x1ED5, 0x01FF, 'snd_hda_intel', 0x040300],
    'an NVSwitch' => [0x10DE, 0x22A3, 'nvidia-nvswitch', 0x068000],
];
$address = fn (int $i) => sprintf('0000:%02x:00.0', $i + 1);
$files = array_merge(...array_map(fn ($i, $ids) => pci_device($address($i), ...$ids), range(0, count($devices) - 1), $devices));
[$cards, $findings] = on_machine($files, 'return [cl_get_cards(true), cl_diagnose()];');
$cards = array_combine(array_column(array_column($cards, 'specs'), 'pci_address'), $cards);
foreach (array_keys($devices) as $i => $label) {
    isset($cards[$address($i)]) ? show_keys($label, $cards[$address($i)], 'vendor kind reason') : print "$label: no card\n";
}
$unserved = array_filter($findings, fn ($finding) => $finding['code'] === 'gpu_not_served');
show_as('with a driver to recommend', array_column($unserved, 'subject'));
?>
--EXPECT--
Gaudi 2: vendor "Habana", kind "accelerator", reason "no_sensors"
Ascend 910B: vendor "Huawei", kind "accelerator", reason "no_sensors"
Hygon K100: vendor "Hygon", kind "gpu", reason "no_sensors"
MTT S80: vendor "Moore Threads", kind "gpu", reason "no_sensors"
Wormhole: vendor "Tenstorrent", kind "accelerator", reason "no_kernel_driver"
Trainium: vendor "Amazon", kind "accelerator", reason "no_sensors"
TPU v5e: vendor "Google", kind "accelerator", reason "no_sensors"
GH200 for a guest: vendor "NVIDIA", kind "gpu", reason "passed_through"
QuickAssist: no card
Intel's vRAN accelerator: no card
HiSilicon's ZIP engine: no card
Huawei's management chip: no card
Amazon's console: no card
Google's network card: no card
Hygon's cipher engine: no card
an MTT's sound: no card
an NVSwitch: no card
with a driver to recommend: ["0000:08:00.0"]
