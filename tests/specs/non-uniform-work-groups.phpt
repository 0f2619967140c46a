--TEST--
Non-uniform work-groups come with the build option that they need
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/specs.inc';

$arm = ['EXTENSIONS' => 'cl_arm_non_uniform_work_group_size'];
$device = fn ($version, $more = []) => gpu('GPU', more: ['VERSION' => "OpenCL $version"] + $more);
show_specs('opencl_version non_uniform_build_options non_uniform_work_groups', 'Any', [
    $device('3.0', ['NON_UNIFORM_WORK_GROUP_SUPPORT' => true] + $arm),
    $device('3.1', ['NON_UNIFORM_WORK_GROUP_SUPPORT' => true]),
    $device('3.0', ['NON_UNIFORM_WORK_GROUP_SUPPORT' => false] + $arm),
    $device('3.0', ['NON_UNIFORM_WORK_GROUP_SUPPORT' => false]),
    $device('2.1', $arm),
    $device('1.2', $arm),
    $device('1.2'),
    $device('unknown'),
]);
?>
--EXPECT--
[3,0] | -cl-std=CL3.0 | true
[3,1] | -cl-std=CL3.0 | true
[3,0] | -cl-arm-non-uniform-work-group-size | true
[3,0] |  | false
[2,1] | -cl-std=CL2.0 | true
[1,2] | -cl-arm-non-uniform-work-group-size | true
[1,2] |  | false
- |  | false
