--TEST--
A machine that a worker keeps picks from the present figures
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

[$ini, $nvml] = use_idle_cards([], ['utilization' => 50]);
$later = var_export(by_address(['utilization' => 90] + IDLE, IDLE), true);
echo run_on_machine('$machine->cards();
    show_candidates("at first", $machine);
    update_nvml(' . var_export($nvml, true) . ", $later);" . '
    show_candidates("later", $machine);
    echo "reserved: ", ids($machine->reserve()), "\n";', $ini + ['opencl.status_max_age' => 0]);
?>
--EXPECT--
at first: pci-01-00-0 pci-02-00-0
later: pci-02-00-0 pci-01-00-0
reserved: pci-02-00-0
