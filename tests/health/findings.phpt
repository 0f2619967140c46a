--TEST--
Each finding has its severity and verdict, and its healthy twin raises nothing
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/processes.inc';
require_no_valgrind();
?>
--FILE--
<?php

require __DIR__ . '/machines.inc';

use_drivers();
$judge = function (array $machine): string {
    ['root' => $root, 'monitor' => $monitor] = use_health_machine($machine);
    return trim(run_with_sensors('echo cl_get_cards(true, false)[0]["status"]["health"];
        foreach (cl_diagnose(true, false) as $finding) {
            echo ", $finding[severity] $finding[code] $finding[subject]\n  $finding[message]";
        }', $root));
};
foreach (HEALTH_MACHINES as $code => $machine) {
    $verdict = $judge($machine);
    echo str_starts_with($verdict, $machine['health']) ? '' : 'the table is wrong: ', "$verdict\n";
    echo '  twin: ', $judge($machine['twin']), "\n";
}
?>
--EXPECTF--
critical, error card_lost pci-01-00-0
  The %s at 0000:01:00.0 is lost. The card no longer answers on the bus.
  twin: ok
critical, error card_unresponsive pci-01-00-0
  The %s at 0000:01:00.0 does not respond. The child that read the card crashed or exited.
  twin: ok
critical, error nvml_mismatch pci-01-00-0
  The %s at 0000:01:00.0 is not watched. NVML is of another version than the kernel's driver, as after an upgrade without a reboot.
  twin: ok
critical, error ecc_uncorrected pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 has had 7 uncorrected ECC errors since its driver was loaded.
  twin: ok
critical, error memory_repair_failed pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 has bad memory that it could not replace.
  twin: ok
critical, error xid_hardware pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 reported Xid 79 on %d-%d-%d %d:%d UTC: the card has fallen off the bus.
  twin: ok
critical, error reset_needed pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 has had a fault, and its driver says: Reset the card.
  twin: ok
critical, error fabric_failed pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 is not part of a working NVLink fabric.
  twin: ok
warning, warning card_hot pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 is at 84 °C. It slows itself at 89 °C.
  twin: ok
warning, warning card_throttled pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 is slowed down (thermal, hardware_slowdown) at 61 °C.
  twin: ok
warning, warning memory_repair_pending pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 has bad memory that it will replace at its next reset.
  twin: ok
warning, warning pcie_link_narrow pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 is busy on 4 PCIe lanes, where it and its slot have 16.
  twin: ok
warning, warning nvlink_down pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 has lost 2 of the NVLinks that were active.
  twin: ok
warning, warning sensors_denied pci-01-00-0
  The %s at 0000:01:00.0 cannot be read. This user may not open the card or its files.
  twin: ok
warning, warning no_kernel_driver pci-01-00-0
  The %s at 0000:01:00.0 has no kernel driver, so it can run no job.
  twin: ok
warning, warning nvml_missing pci-01-00-0
  The %s at 0000:01:00.0 is not watched. The vendor's management library is not installed.
  twin: ok
warning, warning device_rights_lost pci-01-00-0
  The %s at 0000:01:00.0 cannot be used from here. The card's device file is there, but the container's or service's cgroup forbids it.
  twin: ok
warning, warning xid_warning pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 reported Xid 94 on %d-%d-%d %d:%d UTC: a memory error was contained within one job.
  twin: ok
warning, warning drain_needed pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 can no longer reach other cards, and its driver says: End the jobs that copy between cards.
  twin: ok
warning, warning fabric_not_ready pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 has not joined its NVLink fabric yet, and CUDA cannot start until it has.
  twin: ok
warning, warning memory_spares_low pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 has retired 58 bad pages or rows of memory, and can retire 64.
  twin: ok
warning, warning inforom_damaged pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 has a damaged InfoROM, in which it keeps its settings and its list of bad memory.
  twin: ok
warning, warning memory_hot pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 has its memory at 95 °C. It slows itself at 95 °C.
  twin: ok
warning, warning pcie_replays pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 had to send 32 PCIe packets again within a minute, where a sound link has at most 31.
  twin: ok
warning, warning nvlink_errors pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 had 1 error on its links to other cards within a minute.
  twin: ok
unknown, info card_asleep pci-01-00-0
  The %s at 0000:01:00.0 is asleep, and was not woken to be read.
  twin: ok
unknown, info card_not_assigned pci-01-00-0
  The %s at 0000:01:00.0 was not given to this container or service.
  twin: ok
unknown, info card_passed_through pci-01-00-0
  The %s at 0000:01:00.0 is set aside for a virtual machine.
  twin: ok
unknown, info no_sensors pci-01-00-0
  The %s at 0000:01:00.0 gives no figures. No source reads this device or its kernel driver, or the driver gives no figure.
  twin: ok
ok, info power_capped pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 runs at its power limit of 700 W.
  twin: ok
ok, info xid_program pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 reported Xid 13 on %d-%d-%d %d:%d UTC: the graphics engine met an exception.
  twin: ok
ok, info compute_prohibited pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 takes no compute job, because its compute mode is prohibited.
  twin: ok
ok, info card_held_idle pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 has had memory held with no load since %d-%d-%d %d:%d UTC.
  twin: ok
ok, info mig_xids_unseen pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 is split by MIG, and the monitor may see only those Xid errors that concern the whole card.
  twin: ok
ok, info persistence_off pci-01-00-0
  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 has persistence mode off, and NVML took over a second to start.
  twin: ok
