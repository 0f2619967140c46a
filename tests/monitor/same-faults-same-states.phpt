--TEST--
A request and the monitor give the same states, reasons and sources' success for the same faults
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/machine.inc';

// Each fault is the first card's, or else its library's. A second NVIDIA card and a Radeon are well.
$faults = [
    'none' => [],
    'a card hangs' => ['card' => ['power' => 'hang']],
    'a card crashes' => ['card' => ['clock' => 'crash']],
    'a card errs' => ['card' => ['queries' => 'error 999']],
    'a card is lost' => ['card' => ['handle' => NVML_LOST]],
    'a card is denied' => ['card' => ['handle' => NVML_DENIED]],
    'a card gives no figure' => ['card' => ['queries' => NVML_UNSUPPORTED]],
    'a card sleeps' => ['sysfs' => ['power/runtime_status' => 'suspended']],
    'its processes hang' => ['card' => ['process_lists' => 'hang']],
    'its processes crash' => ['card' => ['process_lists' => 'crash']],
    'its address is refused' => ['card' => ['pci_info' => 'error 999'], 'sysfs' => null],
    'its address crashes' => ['card' => ['pci_info' => 'crash'], 'sysfs' => null],
    'the library crashes' => ['library' => ['init' => 'crash']],
    'the library errs' => ['library' => ['init' => 'error 999']],
    'the library is of another version' => ['library' => ['init' => NVML_MISMATCH]],
];
$look = '$look = fn () => json_encode([
    array_map(fn ($status) => ($status["reason"] ? "$status[state]: $status[reason]" : "ok")
        . ($status["state"] === "ok" && $status["processes"] === null ? " without processes" : ""),
        array_column(cl_get_cards(true), "status")),
    array_map(fn ($source) => $source["success"] ?: $source["reason"], cl_get_sampling()["sources"]),
]);';

use_drivers(h100_server(2));
$ini = ['opencl.timeout' => slowed(1.5), 'opencl.processes' => 1];
foreach ($faults as $label => $fault) {
    $fault += ['card' => [], 'sysfs' => [], 'library' => []];
    use_nvml(['0000:01:00.0' => $fault['card'], '0000:02:00.0' => []], $fault['library']);
    $first = $fault['sysfs'] === null ? [] : nvidia_card('0000:01:00.0', $fault['sysfs']);
    $root = file_tree($first + nvidia_card('0000:02:00.0') + amdgpu_card('0000:43:00.0') + ['proc/uptime' => '']);

    $requested = run_with_sensors("$look echo \$look();", $root, $ini);
    $monitor = new OpenCL\Tests\Monitor($root, ['processes' => true], $ini);
    $await = sprintf('try { wait_until(fn () => $look() === %s, 15); } finally { echo $look(); }', var_export($requested, true));
    $monitored = run_reader($look . $await, $root, $ini);
    $monitor->stop();
    echo "$label: $requested\n", $monitored === $requested ? '' : "but from the monitor: $monitored\n";
}
?>
--EXPECT--
none: [["ok","ok","ok"],{"nvml":true,"amdgpu":true}]
a card hangs: [["unresponsive: timeout","ok","ok"],{"nvml":"timeout","amdgpu":true}]
a card crashes: [["unresponsive: crashed","ok","ok"],{"nvml":"crashed","amdgpu":true}]
a card errs: [["unresponsive: driver_error","ok","ok"],{"nvml":"driver_error","amdgpu":true}]
a card is lost: [["lost: off_the_bus","ok","ok"],{"nvml":"off_the_bus","amdgpu":true}]
a card is denied: [["denied: permission_denied","ok","ok"],{"nvml":"permission_denied","amdgpu":true}]
a card gives no figure: [["unsupported: no_sensors","ok","ok"],{"nvml":true,"amdgpu":true}]
a card sleeps: [["asleep: suspended","ok","ok"],{"nvml":true,"amdgpu":true}]
its processes hang: [["ok without processes","ok","ok"],{"nvml":true,"amdgpu":true}]
its processes crash: [["ok without processes","ok","ok"],{"nvml":true,"amdgpu":true}]
its address is refused: [["ok","ok","ok"],{"nvml":true,"amdgpu":true}]
its address crashes: [["unresponsive: crashed","ok","ok"],{"nvml":"crashed","amdgpu":true}]
the library crashes: [["unresponsive: crashed","unresponsive: crashed","ok"],{"nvml":"crashed","amdgpu":true}]
the library errs: [["unresponsive: driver_error","unresponsive: driver_error","ok"],{"nvml":"driver_error","amdgpu":true}]
the library is of another version: [["unsupported: nvml_mismatch","unsupported: nvml_mismatch","ok"],{"nvml":"nvml_mismatch","amdgpu":true}]
