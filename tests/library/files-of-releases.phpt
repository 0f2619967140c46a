--TEST--
The file of each release opens whole, that of 1.0.0 with health unknown
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/library.inc';

/** The paths of the file's values that the opened machine lacks or has changed. */
function lost(mixed $saved, mixed $opened, string $path = ''): array
{
    if (!is_array($saved)) {
        return $saved == $opened && is_null($saved) === is_null($opened) ? [] : [$path];
    }
    return array_merge(...array_map(fn ($key) => lost($saved[$key], $opened[$key] ?? null, "$path/$key"), array_keys($saved)));
}

foreach (glob(__DIR__ . '/inventory-*.json') as $file) {
    $machine = OpenCL\Machine::fromFile($file);
    $lost = lost(json_decode(file_get_contents($file), true), json_decode(json_encode($machine), true));
    show_as(basename($file), ['lost' => $lost, 'health' => $machine->health()->state, 'events' => $machine->events()]);
}

$machine = OpenCL\Machine::fromFile(RELEASED_FILE);
show_as('notice', $machine->notice());
show_as('host', $machine->host);
show_as('history', $machine->history());
show_as('refresh() keeps it', $machine->refresh() === $machine);
foreach ($machine->cards() as $card) {
    $status = $card->status;
    printf(
        "%s: state %s, health %s, temperature %s, devices %d\n",
        $card->id, $status->state->value, $status->health->value, $status->temperature ?? 'null', count($card->devices()),
    );
}
$device = $machine->device('nvidia-cuda-01-00-0');
show_as('platform', $device->platform->name);
show_as('compute units', $device->info['max_compute_units']);
show_as('has FP64', $device->hasExtension('CL_KHR_FP64'));
show_as('resource', $device->resource);
show_as('unknown card and device', $machine->card('none'), $machine->device('none'));
show_error(fn () => $machine->cards()[0]->status->health = OpenCL\Health::Ok);
?>
--EXPECT--
inventory-1.0.0.json: {"lost":[],"health":"unknown","events":[]}
inventory-1.1.0.json: {"lost":[],"health":"ok","events":[]}
notice: "Saved at 2026-12-25 17:37:05 UTC: no figure is live"
host: null
history: []
refresh() keeps it: true
pci-01-00-0: state ok, health unknown, temperature 61, devices 1
pci-43-00-0: state ok, health unknown, temperature 54.5, devices 2
pci-83-00-0: state asleep, health unknown, temperature null, devices 0
platform: "NVIDIA CUDA"
compute units: 132
has FP64: true
resource: null
unknown card and device: null null
Error: Cannot modify readonly property OpenCL\Status::$health
