--TEST--
Bad pages are counted against the driver's limit, and an old driver's F is no failure
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/sources.inc';

$pages = fn (string $flags) => preg_replace('/./', "0x00012345 : 0x00001000 : \$0\n", $flags);
$cases = [
    'Debian 12' => ['6.1.0-40-amd64', 'F', -1],
    'Ubuntu 24.04' => ['6.8.0-51-generic', 'FF', -1],
    "AMD's own build on an old kernel" => ['5.14.0-427.el9.x86_64', 'F', -1, '6.10.5'],
    'Debian 13' => ['6.12.48+deb13-amd64', 'RF', -1],
    'a limit by the size of the memory' => ['6.12.48+deb13-amd64', 'R', -2],
    'no limit on Debian 12' => ['6.1.0-40-amd64', '', -2],
    "an operator's limit, nearly reached" => ['6.12.48+deb13-amd64', str_repeat('R', 999), 1000],
];
foreach ($cases as $label => $case) {
    $files = ['proc/sys/kernel/osrelease' => $case[0]] + sysfs_files('sys/bus/pci/drivers/amdgpu/module', [
        'parameters/bad_page_threshold' => $case[2],
        'version' => $case[3] ?? null,
    ]) + instinct_card(INSTINCT, ['ras/gpu_vram_bad_pages' => $pages($case[1])]);
    show_keys($label, cards_on($files)[0], 'memory_repair retired_pages retired_pages_limit health');
}
?>
--EXPECT--
Debian 12: memory_repair null, retired_pages 1, retired_pages_limit 1966, health "ok"
Ubuntu 24.04: memory_repair null, retired_pages 2, retired_pages_limit null, health "ok"
AMD's own build on an old kernel: memory_repair "failed", retired_pages 1, retired_pages_limit null, health "critical"
Debian 13: memory_repair "failed", retired_pages 2, retired_pages_limit null, health "critical"
a limit by the size of the memory: memory_repair "none", retired_pages 1, retired_pages_limit 1966, health "ok"
no limit on Debian 12: memory_repair "none", retired_pages 0, retired_pages_limit null, health "ok"
an operator's limit, nearly reached: memory_repair "none", retired_pages 999, retired_pages_limit 1000, health "warning"
