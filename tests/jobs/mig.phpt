--TEST--
The free instances of a card that MIG splits are offered one by one
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

[$ini] = use_idle_cards(['mig' => ['1g.10gb ' . 10 * GIB . ' 0 16', '3g.40gb ' . 40 * GIB . ' ' . 35 * GIB . ' 60', '2g.20gb ' . 20 * GIB . ' 0 32']]);
echo run_on_machine('show_inherited("");
    show_inherited("", minFreeMemory: 15 * GIB);
    $instances = $machine->cards()[0]->partitions;
    show_inherited(variables($instances[1]->environment));
    echo "two at once: ", ids($machine->reserve(cards: 2)), "\n";
    foreach ([1, 2, 3] as $turn) {
        echo "8 GiB: ", ids($machine->reserve(8 * GIB)), "\n";
    }
    $shown = $machine->refresh()->cards()[0]->reservations();
    show_as("shown on the third", array_map(fn ($reservation) => $reservation->isOn($instances[2]), $shown));', $ini);
?>
--EXPECT--
nothing: pci-01-00-0/2g.20gb pci-01-00-0/1g.10gb pci-01-00-0/3g.40gb
    CUDA_VISIBLE_DEVICES=MIG-00112233-4455-4677-8899-aabbcce00001
nothing {"minFreeMemory":16106127360}: pci-01-00-0/2g.20gb
    CUDA_VISIBLE_DEVICES=MIG-00112233-4455-4677-8899-aabbcce00001
CUDA_VISIBLE_DEVICES=MIG-00112233-4455-4677-8899-aabbccdf0001: pci-01-00-0/3g.40gb
    CUDA_VISIBLE_DEVICES=MIG-00112233-4455-4677-8899-aabbccdf0001
two at once: (none)
8 GiB: pci-01-00-0/2g.20gb
8 GiB: pci-01-00-0/1g.10gb
8 GiB: (none)
shown on the third: [true,false]
