--TEST--
Processes are listed only with opencl.processes
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support/sensors.inc';

use_drivers();
use_nvml([
    '0000:01:00.0' => ['compute' => ['100 4096', '200 18446744073709551615'], 'graphics' => ['100 4096', '300 512']],
    '0000:02:00.0' => [],
    '0000:03:00.0' => ['process_lists' => NVML_DENIED],
], ['process_100' => "/usr/bin/python\xFF"]);

$client = fn (string $card, int $id, string $memory) => "pos:\t0\ndrm-pdev:\t$card\ndrm-client-id:\t$id\n$memory";
$root = file_tree(amdgpu_card('0000:43:00.0') + amdgpu_card('0000:44:00.0') + xe_card('0000:45:00.0')
    + sysfs_files('proc', [
        '200/comm' => 'blender',
        '400/comm' => 'ollama',
        '400/fd/3' => '->/dev/dri/renderD128',
        '400/fdinfo/3' => $client('0000:43:00.0', 7, "drm-memory-vram:\t2048 KiB"),
        '400/fd/4' => '->/dev/dri/renderD128',
        '400/fdinfo/4' => $client('0000:43:00.0', 7, "drm-memory-vram:\t2048 KiB"),
        '400/fd/5' => '->/dev/dri/card0',
        '400/fdinfo/5' => $client('0000:43:00.0', 8, "drm-resident-vram:\t1 MiB\ndrm-memory-vram:\t1024 KiB"),
        '400/fd/6' => '->/dev/dri/renderD130',
        '400/fdinfo/6' => $client('0000:45:00.0', 1, "drm-resident-vram0:\t100\ndrm-resident-vram1:\t20"),
        '400/fd/7' => '->/dev/null',
        'self' => '->400',
    ]));
echo run_with_sensors('show_status("processes");', $root, ['opencl.processes' => 1]);
echo run_with_sensors('show_as("without opencl.processes", status_column("processes"));', $root);
?>
--EXPECT--
pci-01-00-0: processes=[{"pid":100,"name":"/usr/bin/python�","memory_used":4096,"user":null,"command":null,"container":null,"utilization":0.0,"job":null,"pod":null,"unit":null,"started_at":null,"partition":null},{"pid":200,"name":"blender","memory_used":null,"user":null,"command":"blender","container":null,"utilization":0.0,"job":null,"pod":null,"unit":null,"started_at":null,"partition":null},{"pid":300,"name":null,"memory_used":512,"user":null,"command":null,"container":null,"utilization":0.0,"job":null,"pod":null,"unit":null,"started_at":null,"partition":null}]
pci-02-00-0: processes=[]
pci-03-00-0: processes=null
pci-43-00-0: processes=[{"pid":400,"name":"ollama","memory_used":3145728,"user":null,"command":"ollama","container":null,"utilization":null,"job":null,"pod":null,"unit":null,"started_at":null,"partition":null}]
pci-44-00-0: processes=[]
pci-45-00-0: processes=[{"pid":400,"name":"ollama","memory_used":120,"user":null,"command":"ollama","container":null,"utilization":null,"job":null,"pod":null,"unit":null,"started_at":null,"partition":null}]
without opencl.processes: [null,null,null,null,null,null]
