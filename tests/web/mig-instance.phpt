--TEST--
A MIG instance is not shown as the card, on the host or in a container that has only the instance
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';

$driver = recording('NVIDIA CUDA', [gpu_at('0000:01:00.0', 0x10de, [
    'CL_DEVICE_NAME' => 'NVIDIA H100 80GB HBM3 MIG 1g.10gb',
    'CL_DEVICE_MAX_COMPUTE_UNITS' => 16,
    'CL_DEVICE_MAX_CLOCK_FREQUENCY' => 1980,
])]);
$split = ['mig' => ['1g.10gb ' . (10 << 30) . ' ' . (3 << 30) . ' 16'], 'utilization' => null];
foreach ([$split, $split + ['memory_used' => NVML_DENIED]] as $card) {
    $server = serve(machine([$driver], nvidia_card('0000:01:00.0'), by_bus([$card])));
    echo texts('(<article.*</article>)', $server->get('/')['body'])[0], "\n";
    $page = $server->get('/?view=device&id=' . $server->json('/api.php')['devices'][0]['info']['id'])['body'];
    echo implode(': ', [...texts('<h1>(.*?)</h1>', $page), ...texts('class="status.*?<h2>(.*?)</h2>', $page)]), "\n";
}
?>
--EXPECT--
NVIDIA H100 80GB HBM3 MIG · 1 part · 0000:01:00.0 · peak 66.91 TFLOPS · 3.35 TB/s ok Load not reported Memory 30 GiB / 79.65 GiB Temperature 61 °C Power 413 W / 700 W Throttling none Clock 1980 MHz 1g.10gb 3 GiB / 10 GiB
NVIDIA H100 80GB HBM3 MIG 1g.10gb: The whole card, with its 1 partition
NVIDIA H100 80GB HBM3 MIG · 1 part · 0000:01:00.0 ok Load not reported Instance memory 3 GiB / 10 GiB Temperature 61 °C Power 413 W / 700 W Throttling none Clock 1980 MHz 1g.10gb 3 GiB / 10 GiB
NVIDIA H100 80GB HBM3 MIG 1g.10gb: The whole card, but for memory and cores, which are those of 1 MIG instance
