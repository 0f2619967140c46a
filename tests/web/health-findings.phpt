--TEST--
Each finding on a card shows on its tile, and marks the figure that it is about
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/servers.inc';
require __DIR__ . '/../health/machines.inc';

use_drivers();
foreach (HEALTH_MACHINES as $code => $machine) {
    ['root' => $root, 'monitor' => $monitor] = use_health_machine($machine);
    $server = serve(['env' => [], 'ini' => ['opencl.system_root' => $root]]);
    [$cards, $card] = [$server->get('/')['body'], $server->get('/?view=device&id=pci-01-00-0')['body']];
    $parts = array_filter([
        'badge' => texts('<article class="tile.*?class="badge"[^>]*>(.*?)<', $cards),
        'links to' => texts('class="problem" href="[^"]*\#(.*?)-pci', $cards),
        'marks' => texts('data-figure="(\w+)" data-tone', $card),
    ]);
    $phrases = array_map(fn ($name, $words) => "$name " . implode(' ', $words), array_keys($parts), $parts);
    echo "$code: ", implode('; ', $phrases), "\n";
}
unset($server, $monitor);
?>
--EXPECT--
card_lost: badge lost; links to card_lost
card_unresponsive: badge unresponsive; links to card_unresponsive
nvml_mismatch: badge nvml mismatch; links to nvml_mismatch
ecc_uncorrected: badge critical; links to ecc_uncorrected; marks ecc_errors
memory_repair_failed: badge critical; links to memory_repair_failed; marks memory_repair
xid_hardware: badge critical; links to xid_hardware; marks hardware_xid hardware_xid_at
reset_needed: badge critical; links to reset_needed; marks recovery_action
fabric_failed: badge critical; links to fabric_failed; marks fabric_state
card_hot: badge warning; links to card_hot; marks temperature
card_throttled: badge warning; links to card_throttled; marks throttle_reasons
memory_repair_pending: badge warning; links to memory_repair_pending; marks memory_repair
pcie_link_narrow: badge warning; links to pcie_link_narrow; marks pcie_width
nvlink_down: badge warning; links to nvlink_down; marks nvlinks_down
sensors_denied: badge denied; links to sensors_denied
no_kernel_driver: badge no kernel driver; links to no_kernel_driver
nvml_missing: badge library missing; links to nvml_missing
device_rights_lost: badge denied; links to device_rights_lost
xid_warning: badge warning; links to xid_warning; marks warning_xid warning_xid_at
drain_needed: badge warning; links to drain_needed; marks recovery_action
fabric_not_ready: badge warning; links to fabric_not_ready; marks fabric_state
memory_spares_low: badge warning; links to memory_spares_low; marks retired_pages
inforom_damaged: badge warning; links to inforom_damaged; marks inforom_damaged
memory_hot: badge warning; links to memory_hot; marks memory_temperature
pcie_replays: badge warning; links to pcie_replays; marks recent_pcie_replays
nvlink_errors: badge warning; links to nvlink_errors; marks recent_link_errors
card_asleep: badge asleep
card_not_assigned: badge not assigned
card_passed_through: badge passed through
no_sensors: badge no sensors
power_capped: badge ok
xid_program: badge ok
compute_prohibited: badge ok
card_held_idle: badge ok
mig_xids_unseen: badge ok
persistence_off: badge ok
