--TEST--
A process has its job, pod and unit from its cgroups, in versions 1 and 2, and its start time
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/sources.inc';

$id = str_repeat('0123456789abcdef', 4);
$uid = '74c13223-5a00-11e9-b385-42010a80018d';
$slice = 'pod' . strtr($uid, '-', '_') . '.slice';
$cases = [
    'Slurm, version 1' => "7:freezer:/slurm/uid_1000/job_4242/step_0\n1:name=systemd:/system.slice/slurmd.service",
    'Slurm, a node of several' => '3:cpuset:/slurm_gpu01/uid_1000/job_7/step_batch/task_0',
    'Slurm, version 2' => '0::/system.slice/slurmstepd.scope/job_4242/step_extern/user/task_special',
    'Slurm 26.05' => '0::/system.slice/gpu01_slurmstepd.scope/sEKNKTV3WPV500/step_0/user/task_0',
    'not Slurm' => '0::/batch/job_4242',
    'a pod under cgroupfs' => "9:memory:/kubepods/besteffort/pod$uid/$id",
    'a pod under systemd' => "0::/kubepods.slice/kubepods-burstable.slice/kubepods-burstable-$slice/crio-$id.scope",
    'a pod in containerd\'s unit' => "4:pids:/system.slice/containerd.service/kubepods-$slice:cri-containerd:$id",
    'a pod, seen from another' => "0::/../../pod$uid/$id",
    'a static pod' => '0::/kubepods/burstable/pod' . substr($id, 0, 32) . "/$id",
    'Podman' => "0::/machine.slice/libpod-$id.scope/container",
    'LXC' => '0::/lxc.payload.render/system.slice/blender.service',
    'a service' => '0::/system.slice/system-worker.slice/worker@2.service/inner.scope',
    'an escaped name' => '0::/system.slice/_cpu.service',
    "a user's service" => '0::/user.slice/user-1000.slice/user@1000.service/app.slice/ollama.service',
    'a login' => '0::/user.slice/user-1000.slice/session-3.scope',
    'none' => '0::/',
];
$files = amdgpu_card(RADEON) + [
    'proc/stat' => 'intr' . str_repeat(' 0', 50000) . "\nctxt 5\nbtime 1700000000\n",
    'proc/100/stat' => '100 (a) 1 (b) S 1 100 100 0 -1 4194560 5 0 0 0 1 2 0 0 20 0 1 0 123450 8192 3',
];
foreach (array_values($cases) as $i => $cgroups) {
    $files += sysfs_files('proc/' . 100 + $i, ['cgroup' => $cgroups]) + process_files(100 + $i, 'x', ['pdev' => RADEON]);
}
$processes = cards_on($files, ['opencl.processes' => 1])[0]['status']['processes'];
foreach (array_keys($cases) as $i => $label) {
    $known = array_filter(array_intersect_key($processes[$i], array_flip(['job', 'pod', 'unit', 'container'])));
    show_as($label, str_replace([$id, $uid], ['ID', 'UID'], $known));
}
show_as('started at', (int) $processes[0]['started_at'], $processes[1]['started_at']);
?>
--EXPECT--
Slurm, version 1: {"job":"4242","unit":"slurmd.service"}
Slurm, a node of several: {"job":"7"}
Slurm, version 2: {"job":"4242","unit":"slurmstepd.scope"}
Slurm 26.05: {"job":"sEKNKTV3WPV500","unit":"gpu01_slurmstepd.scope"}
not Slurm: []
a pod under cgroupfs: {"container":"ID","pod":"UID"}
a pod under systemd: {"container":"ID","pod":"UID","unit":"crio-ID.scope"}
a pod in containerd's unit: {"container":"ID","pod":"UID"}
a pod, seen from another: {"container":"ID","pod":"UID"}
a static pod: {"container":"ID","pod":"0123456789abcdef0123456789abcdef"}
Podman: {"container":"ID","unit":"libpod-ID.scope"}
LXC: {"container":"render","unit":"blender.service"}
a service: {"unit":"worker@2.service"}
an escaped name: {"unit":"cpu.service"}
a user's service: {"unit":"ollama.service"}
a login: {"unit":"session-3.scope"}
none: []
started at: 1700001234 null
