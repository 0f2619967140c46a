--TEST--
The demo is a labelled server of several vendors, whose figures move and agree with its history
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/library.inc';

use OpenCL\Machine;

$demo = Machine::demo(1.8e9);
show_as('notice', $demo->notice());
show_as('notice once saved', Machine::fromArray(json_decode(json_encode($demo), true))->notice());
foreach ($demo->cards() as $card) {
    $history = $demo->history()[$card->id];
    show_as($card->specs->vendor, [
        'health' => $card->status->health,
        'findings' => array_column($card->findings(), 'code'),
        'processes' => count($card->status->processes),
        'points' => count($history->times),
        'moves' => count(array_unique($history->series['power'])) > 20,
        'agrees' => $history->series['memory_used'][299] === $card->status->memoryUsed,
    ]);
}
show_as('activity', array_map(fn ($card) => $card->status->activity, $demo->cards()));
show_as('events', array_map(fn ($card) => array_column($card->events(), 'kind'), $demo->cards()));
show_as('reservations', array_map(fn ($card) => array_column($card->reservations(), 'user'), $demo->cards()));
foreach ($demo->card('pci-3b-00-0')->partitions as $part) {
    show_as($part->name, array_column($part->processes, 'user'), $part->memoryUsed + $part->memoryFree === $part->memory, $part->memoryFree > 0);
}
show_as('points for 5000 s', count($demo->history(5000)['pci-18-00-0']->times));
show_as('refresh() moves the time', $demo->refresh()->time !== $demo->time);
?>
--EXPECT--
notice: "Simulated machine: no figure is real"
notice once saved: "Simulated machine, saved on demo at 2027-01-15 08:00:00 UTC: no figure is real"
NVIDIA: {"health":"ok","findings":[],"processes":1,"points":300,"moves":true,"agrees":true}
NVIDIA: {"health":"ok","findings":[],"processes":2,"points":300,"moves":true,"agrees":true}
NVIDIA: {"health":"warning","findings":["card_hot","card_throttled"],"processes":1,"points":300,"moves":true,"agrees":true}
AMD: {"health":"ok","findings":[],"processes":1,"points":300,"moves":true,"agrees":true}
Intel: {"health":"ok","findings":[],"processes":1,"points":300,"moves":true,"agrees":true}
activity: ["compute",null,null,"memory","idle"]
events: [["xid","reset"],[],["health"],[],[]]
reservations: [[],["www-data"],["render"],[],[]]
3g.20gb: ["notebooks"] true true
2g.10gb: ["www-data"] true true
1g.5gb: [] true true
points for 5000 s: 900
refresh() moves the time: true
