<?php

// The time that findings take on a machine with ten times the cards, each of them unserved and without its device file.

declare(strict_types=1);

require __DIR__ . '/measure.inc';

use_drivers();
$measure = function (int $cards): array {
    $files = [];
    for ($i = 0; $i < $cards; $i++) {
        $address = sprintf('%04x:%02x:00.0', $i >> 8, $i & 255);
        $files += amdgpu_card($address, ['drm/renderD' . (128 + $i) . '/dev' => '226:' . (128 + $i)]);
    }
    $code = '$count = count(cl_diagnose(true));
        for ($best = INF, $i = 0; $i < 30; $i++) {
            $start = hrtime(true);
            cl_diagnose(true);
            $best = min($best, hrtime(true) - $start);
        }
        show([$count, $best / 1e9]);';
    return json_decode(run_with_sensors($code, $files, ['opencl.status_max_age' => 600, 'opencl.timeout' => 60]));
};
[[$few, $short], [$many, $long]] = [$measure(100), $measure(1000)];
row("$many findings on 1,000 cards, to $few on 100", duration($long), $long / $short, atMost: 15);
