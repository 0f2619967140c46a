--TEST--
status prints one line per card, with its health and a dash for a missing figure
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/command.inc';

[$ini] = use_cards(
    [],
    ['throttle' => 0x4, 'utilization' => 0, 'power' => null],
    ['temperature' => 97, 'ecc_errors' => 7],
    ['utilization' => NVML_LOST],
);
show_command('status', $ini);
show_as('health in JSON', array_column(array_column(command_json('status --json', $ini), 'status'), 'health'));
?>
--EXPECT--
$ php-opencl status
#  Address       Name                    Temp  Load              Memory          Power  Health    Notes
0  0000:01:00.0  NVIDIA H100 80GB HBM3  61 °C   87%  30 GiB / 79.65 GiB  413 W / 700 W  ok
1  0000:02:00.0  NVIDIA H100 80GB HBM3  61 °C    0%  30 GiB / 79.65 GiB      - / 700 W  ok        throttled: power_cap
2  0000:03:00.0  NVIDIA H100 80GB HBM3  97 °C   87%  30 GiB / 79.65 GiB  413 W / 700 W  critical  ecc_uncorrected, card_hot; ECC errors: 7
3  0000:04:00.0  NVIDIA H100 80GB HBM3      -     -                   -              -  critical  card_lost; lost (off_the_bus)
health in JSON: ["ok","ok","critical","critical"]
