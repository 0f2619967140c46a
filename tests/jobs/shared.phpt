--TEST--
Jobs share a card while their sum fits, and what they allocate is counted once
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

$card = fn (int $used) => ['memory_reserved' => 0, 'memory_total' => 80 * GIB, 'memory_used' => $used * GIB] + IDLE;
[$ini, $nvml] = use_idle_cards($card(10));
$uses = fn (int $gib) => sprintf('update_nvml(%s, %s);', var_export($nvml, true), var_export(by_address($card($gib)), true));
echo run_on_machine('$take = function (int $gib) use ($machine) {
        echo "    $gib GiB: ", ids($reservation = $machine->reserve($gib * GIB, shared: true)), "\n";
        return $reservation;
    };
    echo "Another program uses 10 of 80 GiB:\n";
    $first = $take(40);
    $take(31);
    echo "    the whole card: ", ids($machine->reserve()), "\n";
    show_as("    picked", for30: $machine->pick(30 * GIB)?->id, for31: $machine->pick(31 * GIB)?->id);
    echo "The first job has allocated its 40:\n";' . $uses(50) . '
    $take(31);
    $take(20);
    echo "The second has allocated nothing:\n";
    $take(11);
    echo "The other program has grown to 38:\n";' . $uses(78) . '
    $take(3);
    echo "Only the second job is left:\n"; $first->release();' . $uses(0) . '
    $take(61);
    $take(60);', $ini + ['opencl.status_max_age' => 0]);
?>
--EXPECT--
Another program uses 10 of 80 GiB:
    40 GiB: pci-01-00-0
    31 GiB: (none)
    the whole card: (none)
    picked: for30="pci-01-00-0" for31=null
The first job has allocated its 40:
    31 GiB: (none)
    20 GiB: pci-01-00-0
The second has allocated nothing:
    11 GiB: (none)
The other program has grown to 38:
    3 GiB: (none)
Only the second job is left:
    61 GiB: (none)
    60 GiB: pci-01-00-0
