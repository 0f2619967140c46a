--TEST--
local() reads each part when it is asked for and keeps it, and refresh() reads again
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/library.inc';

[$ini, $nvml] = use_cards(['temperature' => 85]);
$loads = pid_log();
use_drivers("on-load log $loads\n" . h100_server(1));

echo run_php('require ' . var_export(__DIR__ . '/library.inc', true) . ';' . <<<'PHP'
    $touched = fn () => ['NVML' => nvml_log(getenv('LD_LIBRARY_PATH')) !== [], 'OpenCL' => logged_pids(getenv('LOADS')) !== []];
    $machine = OpenCL\Machine::local();
    show_as('touched by local()', $touched());
    [$card] = $machine->cards();
    show_as('card', $card->specs->name, $card->status->temperature, $card->status->health, array_column($card->findings(), 'code'));
    show_as('environment', $card->environment);
    show_as('history without a monitor', $machine->history());
    show_as('without a monitor', $machine->events(), $machine->sampling()->isMonitorUp, $machine->health()->state);
    show_as('NVML answered', $machine->sampling()->sources['nvml']['success']);
    show_as('touched by the cards', $touched());
    show_as('name from the resource', cl_get_device_info($card->devices()[0]->resource, 'name'));
    show_as('touched by the devices', $touched());

    update_nvml(getenv('LD_LIBRARY_PATH'), by_address(['temperature' => 40]));
    show_as('kept temperature', $machine->card($card->id)->status->temperature);
    show_as('refreshed temperature', $machine->refresh()->card($card->id)->status->temperature);
    PHP, $ini + ['opencl.status_max_age' => 0], ['LOADS' => $loads]);
?>
--EXPECT--
touched by local(): {"NVML":false,"OpenCL":false}
card: "NVIDIA H100 80GB HBM3" 85.0 "warning" ["card_hot"]
environment: {"CUDA_VISIBLE_DEVICES":"GPU-00112233-4455-4677-8899-aabbccdd0001"}
history without a monitor: []
without a monitor: [] null "warning"
NVML answered: true
touched by the cards: {"NVML":true,"OpenCL":false}
name from the resource: "NVIDIA H100 80GB HBM3"
touched by the devices: {"NVML":true,"OpenCL":true}
kept temperature: 85.0
refreshed temperature: 40.0
