--TEST--
That OpenCL is not installed is a note where the cards work, and a driver that fails them is still a problem
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/doctor.inc';

$show = function (string $label, array $files, array $drivers, array $ini = []): void {
    $findings = findings_on($files, $drivers, $ini);
    echo "$label: ", implode(', ', array_map(fn ($f) => "$f[severity] $f[code]", $findings)), "\n";
};
$nodes = ['dev/nvidiactl' => '', 'dev/nvidia0' => ''];
$nvidia = nvidia_card('0000:01:00.0') + $nodes + ['dev/nvidia-uvm' => ''];
$show('a card that does not work', $nvidia, []);
$nvml = use_nvml(['0000:01:00.0' => []]);
$show('a CUDA server', $nvidia, []);
$show('without /dev/nvidia-uvm', nvidia_card('0000:01:00.0') + $nodes, []);
$show('with a driver for the CPU', $nvidia, [cpu_driver()]);
$show('with a driver for other cards', $nvidia, ['libigdrcl' => NO_PLATFORM]);
$show('with its own driver, which lists nothing', $nvidia, ['libnvidia-opencl' => NO_PLATFORM]);
$show('with a loader that was named and is missing', $nvidia, [], ['opencl.library' => '/nonexistent.so']);
copy("$nvml/libnvidia-ml.so.1", "$nvml/libnvidia-opencl.so.1");
$show('with its library and no .icd file', $nvidia, []);
putenv('LD_LIBRARY_PATH');
$show('a Radeon', amdgpu_card('0000:43:00.0'), []);
?>
--EXPECT--
a card that does not work: error no_driver, warning gpu_not_served
a CUDA server: info no_driver, info gpu_not_served
without /dev/nvidia-uvm: info nvidia_uvm_missing, info gpu_not_served
with a driver for the CPU: info gpu_not_served
with a driver for other cards: info no_device, info gpu_not_served
with its own driver, which lists nothing: error no_device, warning gpu_not_served
with a loader that was named and is missing: error no_loader, info gpu_not_served
with its library and no .icd file: info nvidia_icd_missing, info gpu_not_served
a Radeon: info no_driver, info gpu_not_served
