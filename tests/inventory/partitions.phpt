--TEST--
MIG instances and virtual functions are parts of one card, and a lone instance stands for it
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support/sensors.inc';

$code = 'foreach (cl_get_cards(true) as $card) {
    $mode = $card["hardware"]["partition_mode"];
    show_as($card["id"], devices: count($card["devices"]), partition_mode: $mode, environment: $card["environment"]);
    show_as("  memory", used: $card["status"]["memory_used"], total: $card["status"]["memory_total"]);
    array_walk($card["partitions"], fn ($partition) => show_as("  partition", ...$partition));
}';
$instances = ['1g.10gb 10000 3000 16', '3g.40gb 40000 0 60'];
use_drivers();

echo "On the host:\n";
use_nvml(['0000:01:00.0' => ['mig' => $instances, 'utilization' => null]]);
echo run_with_sensors($code);

echo "In a container with one instance:\n";
use_nvml(['0000:01:00.0' => ['mig' => [$instances[0]], 'utilization' => null, 'memory_used' => NVML_DENIED]]);
echo run_with_sensors($code);

echo "Under SR-IOV:\n";
use_nvml([]);
use_drivers(recording('Intel', [gpu_at('0000:00:02.0', 0x8086), gpu_at('0000:00:02.1', 0x8086)]));
echo run_with_sensors($code, i915_card('0000:00:02.0', ['virtfn0' => '->../0000:00:02.1', 'virtfn1' => '->../0000:00:02.2'])
    + i915_card('0000:00:02.1', ['physfn' => '->../0000:00:02.0'])
    + pci_card('0000:00:02.2', 0x8086, 0x56A0, 'vfio-pci', ['physfn' => '->../0000:00:02.0']));
?>
--EXPECT--
On the host:
pci-01-00-0: devices=0 partition_mode="MIG" environment=[]
  memory: used=32212254720 total=85520809984
  partition: kind="mig" name="1g.10gb" uuid="00112233-4455-4677-8899-aabbccde0001" pci_address=null environment={"CUDA_VISIBLE_DEVICES":"MIG-00112233-4455-4677-8899-aabbccde0001"} memory=10000 memory_used=3000 memory_free=7000 utilization=null
  partition: kind="mig" name="3g.40gb" uuid="00112233-4455-4677-8899-aabbccdf0001" pci_address=null environment={"CUDA_VISIBLE_DEVICES":"MIG-00112233-4455-4677-8899-aabbccdf0001"} memory=40000 memory_used=0 memory_free=40000 utilization=null
In a container with one instance:
pci-01-00-0: devices=0 partition_mode="MIG" environment={"CUDA_VISIBLE_DEVICES":"MIG-00112233-4455-4677-8899-aabbccde0001"}
  memory: used=3000 total=10000
  partition: kind="mig" name="1g.10gb" uuid="00112233-4455-4677-8899-aabbccde0001" pci_address=null environment={"CUDA_VISIBLE_DEVICES":"MIG-00112233-4455-4677-8899-aabbccde0001"} memory=10000 memory_used=3000 memory_free=7000 utilization=null
Under SR-IOV:
pci-00-02-0: devices=2 partition_mode=null environment={"ZE_AFFINITY_MASK":"0","ZE_ENABLE_PCI_ID_DEVICE_ORDER":"1","ZE_FLAT_DEVICE_HIERARCHY":"COMPOSITE"}
  memory: used=null total=null
  partition: kind="sriov" name=null uuid=null pci_address="0000:00:02.1" environment=[] memory=null memory_used=null memory_free=null utilization=null
  partition: kind="sriov" name=null uuid=null pci_address="0000:00:02.2" environment=[] memory=null memory_used=null memory_free=null utilization=null
