--TEST--
A device's plain answers are yes, no, or missing where its driver does not tell
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';

$devices = [
    'Silent' => ['CL_DEVICE_EXTENSIONS' => null],
    'Unlisted' => ['CL_DEVICE_EXTENSIONS' => null, 'CL_DEVICE_DOUBLE_FP_CONFIG' => 63, 'CL_DEVICE_IMAGE_SUPPORT' => 1],
    'Old' => ['CL_DEVICE_VERSION' => 'OpenCL 1.2', 'CL_DEVICE_EXTENSIONS' => 'cl_amd_fp64 cl_khr_spir'],
    'Recent' => ['CL_DEVICE_EXTENSIONS' => 'cl_khr_fp16', 'CL_DEVICE_IL_VERSION' => 'SPIR-V_1.10 SPIR-V_1.2'],
];
$named = array_map(fn ($name) => ['CL_DEVICE_NAME' => $name] + $devices[$name], array_keys($devices));
$server = serve(machine([recording('Test', $named), h100_server(1)]));
foreach (['test-silent', 'test-unlisted', 'test-old', 'test-recent', 'nvidia-cuda-01-00-0'] as $id) {
    $answers = texts('<dl class="capabilities.*?(<dt>FP64.*?)</dl>', $server->get("/?view=device&id=$id")['body'])[0];
    echo "$id: ", str_replace('not reported', '-', $answers), "\n";
}
?>
--EXPECT--
test-silent: FP64 - FP16 - Images - SPIR-V - Largest allocation - Largest work-group -
test-unlisted: FP64 yes FP16 - Images yes SPIR-V - Largest allocation - Largest work-group -
test-old: FP64 in part (cl_amd_fp64) FP16 no Images - SPIR-V no Largest allocation - Largest work-group -
test-recent: FP64 no FP16 yes Images - SPIR-V yes, up to 1.10 Largest allocation - Largest work-group -
nvidia-cuda-01-00-0: FP64 yes FP16 no Images yes, up to 32768 × 32768 SPIR-V no Largest allocation 19.79 GiB (21,254,373,376 bytes) Largest work-group 1024 work-items
