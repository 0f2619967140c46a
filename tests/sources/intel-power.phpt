--TEST--
An Intel card's power and limit come from the first channel that is in use
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/sources.inc';

$hwmon = fn (array $values) => array_combine(preg_filter('/^/', 'hwmon/hwmon5/', array_keys($values)), $values);
$cases = [
    'the card' => ['energy2_input' => 7000000, 'power1_cap' => 300000000],
    'the package, as on an A380' => ['energy1_input' => null, 'energy2_input' => 7000000, 'power1_max' => null, 'power2_max' => 55000000],
    'only a limit for bursts' => ['power1_max' => null, 'power1_cap' => 190000000, 'power1_crit' => 380000000],
    'a limit that is off' => ['power1_max' => 0],
    'a counter that stays 0' => ['energy1_input' => 0],
];
foreach ($cases as $label => $values) {
    show_keys($label, cards_on(xe_card(ARC, $hwmon($values)))[0], 'energy power power_limit');
}

$before = xe_card(ARC, $hwmon(['energy1_input' => 0, 'energy2_input' => 5000000000]));
[$card] = cards_after($before, files_of(ARC, $hwmon(['energy2_input' => '5000000000 + 100000000/s'])));
show_as('the package counts 100 J a second, to the nearest 100 W', round($card['status']['power'], -2));

$before = xe_card(ARC, $hwmon(['power1_max' => null, 'power1_crit' => 328000000]));
[$card] = cards_after($before, files_of(ARC, $hwmon(['energy1_input' => '9000000000 + 1500000000/s'])));
show_keys('1,500 J a second on a card that is critical at 328 W', $card, 'state power');
?>
--EXPECT--
the card: energy 9000.0, power 0.0, power_limit 200.0
the package, as on an A380: energy 7.0, power 0.0, power_limit 55.0
only a limit for bursts: energy 9000.0, power 0.0, power_limit 190.0
a limit that is off: energy 9000.0, power 0.0, power_limit null
a counter that stays 0: energy null, power null, power_limit 200.0
the package counts 100 J a second, to the nearest 100 W: 100.0
1,500 J a second on a card that is critical at 328 W: state "ok", power null
