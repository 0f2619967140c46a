--TEST--
CUDA_VISIBLE_DEVICES counts as in CUDA, and a job gets numbers where they are certain
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

$uuid = fn (string $digit) => ['uuid' => 'GPU-' . strtr('xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx', 'x', $digit)];
[$ini] = use_idle_cards($uuid('a'), $uuid('b'));
echo run_on_machine('show_inherited("");
    foreach (["1", " 1 , 0", "", "-1", "NoDevFiles", "0,7,1", "GPU-BBBB", "GPU-", "1 CUDA_MPS_PIPE_DIRECTORY=/tmp"] as $value) {
        show_inherited("CUDA_VISIBLE_DEVICES=$value");
    }
    echo "both: ", variables($machine->reserve(cards: 2)->environment), "\n";', $ini);

echo "\nA faster card on the second bus:\n";
[$ini] = use_idle_cards($uuid('a') + ['name' => 'NVIDIA L4', 'cores' => 7424, 'capability' => 89], $uuid('b'));
echo run_on_machine('show_inherited("CUDA_VISIBLE_DEVICES=0");
    show_inherited("CUDA_VISIBLE_DEVICES=0 CUDA_DEVICE_ORDER=PCI_BUS_ID");', $ini);

echo "\nThe first card is lost:\n";
[$ini] = use_idle_cards(['handle' => NVML_LOST], $uuid('b'));
echo run_on_machine('show_inherited("");', $ini);

echo "\nA Slurm job with the host's second card, under the monitor:\n";
require __DIR__ . '/../support/monitor.inc';
[$ini] = use_idle_cards($uuid('a') + ['minor' => 0], $uuid('b') + ['minor' => 1]);
file_tree(['dev/nvidia1' => '', 'dev/nvidiactl' => ''], $ini['opencl.system_root']);
$monitor = new OpenCL\Tests\Monitor($ini['opencl.system_root']);
echo run_on_machine('show_inherited("CUDA_VISIBLE_DEVICES=0");', $ini);
?>
--EXPECT--
nothing: pci-01-00-0 pci-02-00-0
    CUDA_VISIBLE_DEVICES=0 CUDA_DEVICE_ORDER=PCI_BUS_ID
CUDA_VISIBLE_DEVICES=1: pci-02-00-0
    CUDA_VISIBLE_DEVICES=1 CUDA_DEVICE_ORDER=PCI_BUS_ID
CUDA_VISIBLE_DEVICES= 1 , 0: pci-01-00-0 pci-02-00-0
    CUDA_VISIBLE_DEVICES=0 CUDA_DEVICE_ORDER=PCI_BUS_ID
CUDA_VISIBLE_DEVICES=: (none)
CUDA_VISIBLE_DEVICES=-1: (none)
CUDA_VISIBLE_DEVICES=NoDevFiles: (none)
CUDA_VISIBLE_DEVICES=0,7,1: pci-01-00-0
    CUDA_VISIBLE_DEVICES=0 CUDA_DEVICE_ORDER=PCI_BUS_ID
CUDA_VISIBLE_DEVICES=GPU-BBBB: pci-02-00-0
    CUDA_VISIBLE_DEVICES=1 CUDA_DEVICE_ORDER=PCI_BUS_ID
CUDA_VISIBLE_DEVICES=GPU-: (none)
CUDA_VISIBLE_DEVICES=1 CUDA_MPS_PIPE_DIRECTORY=/tmp: pci-02-00-0
    CUDA_VISIBLE_DEVICES=GPU-bbbbbbbb-bbbb-bbbb-bbbb-bbbbbbbbbbbb
both: CUDA_VISIBLE_DEVICES=0,1 CUDA_DEVICE_ORDER=PCI_BUS_ID

A faster card on the second bus:
CUDA_VISIBLE_DEVICES=0: pci-02-00-0
    CUDA_VISIBLE_DEVICES=1 CUDA_DEVICE_ORDER=PCI_BUS_ID
CUDA_VISIBLE_DEVICES=0 CUDA_DEVICE_ORDER=PCI_BUS_ID: pci-01-00-0
    CUDA_VISIBLE_DEVICES=0 CUDA_DEVICE_ORDER=PCI_BUS_ID

The first card is lost:
nothing: pci-02-00-0
    CUDA_VISIBLE_DEVICES=GPU-bbbbbbbb-bbbb-bbbb-bbbb-bbbbbbbbbbbb

A Slurm job with the host's second card, under the monitor:
CUDA_VISIBLE_DEVICES=0: pci-02-00-0
    CUDA_VISIBLE_DEVICES=GPU-bbbbbbbb-bbbb-bbbb-bbbb-bbbbbbbbbbbb
