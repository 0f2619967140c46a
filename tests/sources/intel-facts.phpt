--TEST--
An Intel card tells its tiles, its memory's limit, and that its firmware has failed
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/sources.inc';

$gts = sysfs_files('drm/card0/gt', ['gt0/id' => 0, 'gt1/id' => 1]);
$cases = [
    'a B580' => xe_card(ARC, ['tile0/gt1/gtidle/name' => 'gt1-mc', 'hwmon/hwmon5/temp3_crit' => 105000]),
    'a Max 1550 under xe' => xe_card(ARC, ['tile1/gt1/gtidle/name' => 'gt1-rc']),
    'a Max 1550 under i915' => pci_card(ARC, 0x8086, 0x0BD5, 'i915', $gts),
    'Meteor Lake' => pci_card(INTEGRATED, 0x8086, 0x7D55, 'i915', $gts),
];
foreach ($cases as $label => $files) {
    show_keys($label, cards_on($files)[0], 'tiles memory_temperature_limit recovery_action');
}
$failed = pci_card(ARC, 0x8086, 0xE20B, 'xe', ['survivability_mode' => 'Boot']);
show_keys('in survivability mode', cards_on($failed)[0], 'recovery_action health');
?>
--EXPECT--
a B580: tiles 1, memory_temperature_limit 105.0, recovery_action null
a Max 1550 under xe: tiles 2, memory_temperature_limit null, recovery_action null
a Max 1550 under i915: tiles 2, memory_temperature_limit null, recovery_action null
Meteor Lake: tiles 1, memory_temperature_limit null, recovery_action null
in survivability mode: recovery_action "service", health "critical"
