--TEST--
The variables of ROCr and HIP count as they do there, and the job overrides them all
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

require __DIR__ . '/../sources/sources.inc';

[$ini] = use_idle_cards();
$on = fn (array $files, string $code) => run_on_machine($code, ['opencl.system_root' => file_tree($files)] + $ini);
$radeon = fn (int $bus) => amdgpu_card("0000:0$bus:00.0", ['unique_id' => "00000000000000a$bus"]);
$node = fn (int $number, int $bus) => kfd_node($number, "0000:0$bus:00.0", ['unique_id' => 0xA0 + $bus]);

echo "KFD lists the cards against the order of the bus:\n";
echo $on($radeon(3) + $radeon(4) + $radeon(5) + $node(1, 5) + $node(2, 4) + $node(3, 3), '
    show_inherited("");
    show_inherited("ROCR_VISIBLE_DEVICES=0");
    show_inherited("ROCR_VISIBLE_DEVICES=gpu-00000000000000A4");
    show_inherited("ROCR_VISIBLE_DEVICES=1,1,2");
    show_inherited("ROCR_VISIBLE_DEVICES=");
    show_inherited("HIP_VISIBLE_DEVICES=1 CUDA_VISIBLE_DEVICES=2");
    show_inherited("HIP_VISIBLE_DEVICES= CUDA_VISIBLE_DEVICES=2");
    show_inherited("ROCR_VISIBLE_DEVICES=2,0 HIP_VISIBLE_DEVICES=1 GPU_DEVICE_ORDINAL=1");
    show_inherited("ROCR_VISIBLE_DEVICES=1 HIP_VISIBLE_DEVICES=1");
    echo "two: ", variables($machine->reserve(cards: 2)->environment), "\n";');

echo "\nAn Instinct in two partitions:\n";
$instinct = instinct_card('0000:03:00.0', ['current_compute_partition' => 'DPX']) + ['dev/dri/renderD128' => '']
    + kfd_node(1, '0000:03:00.0', ['unique_id' => 0xB0]) + kfd_node(2, '0000:03:00.1', ['unique_id' => 0xB1]);
echo $on($instinct + $radeon(4) + $node(3, 4), '
    show_inherited("ROCR_VISIBLE_DEVICES=0,1");
    show_inherited("ROCR_VISIBLE_DEVICES=GPU-00000000000000b1");
    show_inherited("ROCR_VISIBLE_DEVICES=2");
    foreach (["1", "0,1", "0"] as $list) {
        putenv("ROCR_VISIBLE_DEVICES=$list");
        echo "reserved under $list: ", ids($machine->reserve()), "\n";
    }');

echo "\nA Radeon beside a busy NVIDIA card:\n";
use_nvml(['0000:01:00.0' => []]);
echo $on(nvidia_card('0000:01:00.0') + $radeon(3) + $node(1, 3), '
    show_inherited("");
    show_inherited("CUDA_VISIBLE_DEVICES=0");
    show_inherited("CUDA_VISIBLE_DEVICES=1", vendor: "amd");');
?>
--EXPECT--
KFD lists the cards against the order of the bus:
nothing: pci-03-00-0 pci-04-00-0 pci-05-00-0
    ROCR_VISIBLE_DEVICES=2 HIP_VISIBLE_DEVICES=0
ROCR_VISIBLE_DEVICES=0: pci-05-00-0
    ROCR_VISIBLE_DEVICES=0 HIP_VISIBLE_DEVICES=0
ROCR_VISIBLE_DEVICES=gpu-00000000000000A4: pci-04-00-0
    ROCR_VISIBLE_DEVICES=1 HIP_VISIBLE_DEVICES=0
ROCR_VISIBLE_DEVICES=1,1,2: pci-04-00-0
    ROCR_VISIBLE_DEVICES=1 HIP_VISIBLE_DEVICES=0
ROCR_VISIBLE_DEVICES=: (none)
HIP_VISIBLE_DEVICES=1 CUDA_VISIBLE_DEVICES=2: pci-04-00-0
    ROCR_VISIBLE_DEVICES=1 HIP_VISIBLE_DEVICES=0 CUDA_VISIBLE_DEVICES=0
HIP_VISIBLE_DEVICES= CUDA_VISIBLE_DEVICES=2: pci-03-00-0
    ROCR_VISIBLE_DEVICES=2 HIP_VISIBLE_DEVICES=0 CUDA_VISIBLE_DEVICES=0
ROCR_VISIBLE_DEVICES=2,0 HIP_VISIBLE_DEVICES=1 GPU_DEVICE_ORDINAL=1: pci-05-00-0
    ROCR_VISIBLE_DEVICES=0 HIP_VISIBLE_DEVICES=0 GPU_DEVICE_ORDINAL=0
ROCR_VISIBLE_DEVICES=1 HIP_VISIBLE_DEVICES=1: (none)
two: ROCR_VISIBLE_DEVICES=2,1 HIP_VISIBLE_DEVICES=0,1

An Instinct in two partitions:
ROCR_VISIBLE_DEVICES=0,1: pci-03-00-0
    ROCR_VISIBLE_DEVICES=GPU-00000000000000b0,GPU-00000000000000b1 HIP_VISIBLE_DEVICES=0,1
ROCR_VISIBLE_DEVICES=GPU-00000000000000b1: pci-03-00-0/DPX 1
    ROCR_VISIBLE_DEVICES=GPU-00000000000000b1 HIP_VISIBLE_DEVICES=0
ROCR_VISIBLE_DEVICES=2: pci-04-00-0
    ROCR_VISIBLE_DEVICES=GPU-00000000000000a4 HIP_VISIBLE_DEVICES=0
reserved under 1: pci-03-00-0/DPX 1
reserved under 0,1: (none)
reserved under 0: pci-03-00-0/DPX 0

A Radeon beside a busy NVIDIA card:
nothing: pci-03-00-0 pci-01-00-0
    ROCR_VISIBLE_DEVICES=0 HIP_VISIBLE_DEVICES=0
CUDA_VISIBLE_DEVICES=0: pci-01-00-0
    CUDA_VISIBLE_DEVICES=0 CUDA_DEVICE_ORDER=PCI_BUS_ID
CUDA_VISIBLE_DEVICES=1 {"vendor":"amd"}: pci-03-00-0
    ROCR_VISIBLE_DEVICES=0 HIP_VISIBLE_DEVICES=0 CUDA_VISIBLE_DEVICES=0
