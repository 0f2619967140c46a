<?php

// An uncontended reservation with its release, on 8 stand-in cards under the monitor.

declare(strict_types=1);

require __DIR__ . '/monitor.inc';

use_drivers();
$addresses = array_map(fn ($bus) => "0000:0$bus:00.0", range(1, 8));
use_nvml(array_fill_keys($addresses, []), ['quiet' => 1]);
$nodes = array_fill_keys(array_map(fn ($minor) => "dev/nvidia$minor", ['ctl', ...range(0, 7)]), '');
$root = file_tree(array_merge($nodes, ...array_map('nvidia_card', $addresses)));
$folder = in_memory_folder();
$monitor = new OpenCL\Tests\Monitor($root, ['file' => "$folder/monitor", 'interval' => 1]);

$ini = ['opencl.system_root' => $root, 'opencl.monitor' => $monitor->file, 'opencl.reservations' => "$folder/reserved"];
$times = json_decode(run_php('require PROJECT_ROOT . "/lib/autoload.php";
    $machine = OpenCL\Machine::local();
    for ($times = []; count($times) < 2000; $times[] = (hrtime(true) - $start) / 1e9) {
        $start = hrtime(true);
        $machine->reserve(memory: 20 << 30)->release();
    }
    show($times);', $ini), flags: JSON_THROW_ON_ERROR);
row('a reservation and its release, in ms', duration(median($times)), median($times) * 1e3, 1);
row("a process's first, which compiles the library, in ms", duration($times[0]), $times[0] * 1e3);
