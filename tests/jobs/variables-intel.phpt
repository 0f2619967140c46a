--TEST--
ZE_AFFINITY_MASK counts as in Level Zero, with flat tiles too
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

[$ini] = use_idle_cards();
$on = fn (array $files, string $code) => run_on_machine($code, ['opencl.system_root' => file_tree($files)] + $ini);

echo "Two Max 1550, of two tiles each:\n";
$max = ['device' => '0x0bd5', 'tile1/gt1/freq0/act_freq' => 1600];
echo $on(xe_card('0000:03:00.0', $max) + xe_card('0000:04:00.0', $max), '
    foreach (["", "1", "9,3,2", "1.0", "1 ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE", "1.0 ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE"] as $mask) {
        show_inherited("ZE_AFFINITY_MASK=$mask");
    }');

echo "\nAn integrated GPU and an Arc:\n";
$integrated = pci_card('0000:00:02.0', 0x8086, 0xA780, 'i915', ['drm/card0/gt_act_freq_mhz' => 300]);
echo $on($integrated + i915_card('0000:03:00.0'), '
    show_inherited("ZE_AFFINITY_MASK=0");
    show_inherited("ZE_AFFINITY_MASK=0 ZE_ENABLE_PCI_ID_DEVICE_ORDER=1");
    show_inherited("ONEAPI_DEVICE_SELECTOR=level_zero:1");');
?>
--EXPECT--
Two Max 1550, of two tiles each:
ZE_AFFINITY_MASK=: pci-03-00-0 pci-04-00-0
    ZE_AFFINITY_MASK=0 ZE_ENABLE_PCI_ID_DEVICE_ORDER=1 ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE
ZE_AFFINITY_MASK=1: pci-03-00-0
    ZE_AFFINITY_MASK=0.1 ZE_ENABLE_PCI_ID_DEVICE_ORDER=1 ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE
ZE_AFFINITY_MASK=9,3,2: pci-04-00-0
    ZE_AFFINITY_MASK=1 ZE_ENABLE_PCI_ID_DEVICE_ORDER=1 ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE
ZE_AFFINITY_MASK=1.0: (none)
ZE_AFFINITY_MASK=1 ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE: pci-04-00-0
    ZE_AFFINITY_MASK=1 ZE_ENABLE_PCI_ID_DEVICE_ORDER=1 ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE
ZE_AFFINITY_MASK=1.0 ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE: pci-04-00-0
    ZE_AFFINITY_MASK=1.0 ZE_ENABLE_PCI_ID_DEVICE_ORDER=1 ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE

An integrated GPU and an Arc:
ZE_AFFINITY_MASK=0: pci-03-00-0
    ZE_AFFINITY_MASK=1 ZE_ENABLE_PCI_ID_DEVICE_ORDER=1 ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE
ZE_AFFINITY_MASK=0 ZE_ENABLE_PCI_ID_DEVICE_ORDER=1: pci-00-02-0
    ZE_AFFINITY_MASK=0 ZE_ENABLE_PCI_ID_DEVICE_ORDER=1 ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE
ONEAPI_DEVICE_SELECTOR=level_zero:1: pci-00-02-0
    ZE_AFFINITY_MASK=0 ZE_ENABLE_PCI_ID_DEVICE_ORDER=1 ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE ONEAPI_DEVICE_SELECTOR=level_zero:*
