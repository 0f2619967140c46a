--TEST--
NVML's own word on a card's faults, modes and limits, from each call that can give it
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support/sensors.inc';

/** Gives each set of answers to a card of its own, and prints these keys of each. */
function show_cards(array $keys, array $answers, array $ini = []): void
{
    $addresses = array_map(fn ($bus) => sprintf('0000:%02x:00.0', $bus), range(1, count($answers)));
    use_nvml(array_combine($addresses, $answers));
    $cards = json_decode(run_with_sensors('show(cl_get_cards(true, false));', [], $ini), true);
    echo implode(', ', $keys), "\n";
    foreach (array_combine(array_keys($answers), $cards) as $label => $card) {
        show_as("  $label", ...array_map(fn ($key) => ($card['status'] + $card['hardware'])[$key], $keys));
    }
}

use_drivers();
$numbered = fn (string $key, array $values) => array_map(fn ($value) => [$key => $value], array_combine($values, $values));
show_cards(['recovery_action'], $numbered('field_230', [0, 1, 2, 3, 4, 5, 6, NVML_UNSUPPORTED]));
show_cards(['compute_mode'], $numbered('compute_mode', [0, 1, 2, 3, 4]));
show_cards(['fabric_state'], [
    'none' => ['fabric' => '0 0 0 0'],
    'waiting' => ['fabric' => '2 0 0 0'],
    'joined' => ['fabric' => '3 0 170 1'],
    'under MIG' => ['fabric' => '1 0 0 0', 'mig' => '1g.10gb 1 1 1'],
    'no switch' => ['fabric' => '3 3 0 0'],
    'refused' => ['fabric' => '3 29 0 0'],
    'unhealthy' => ['fabric' => '3 0 0 2'],
    'limited' => ['fabric' => '3 0 0 3'],
    'degraded, under an older driver' => ['fabric' => '3 0 1'],
]);
$volta = ['remap_pending' => null, 'retirement_pending' => 0];
show_cards(['memory_repair', 'retired_pages', 'retired_pages_limit'], [
    'rows' => ['remapped' => 7],
    'pages' => $volta + ['field_29' => 58, 'field_30' => 3],
    'no ECC' => ['remap_pending' => null],
    'a channel waits' => ['channel_repair' => 1],
    'unrepairable' => ['unrepairable' => 1, 'remap_pending' => 1],
    'too many in the caches' => ['sram_exceeded' => 1],
]);
$damaged = array_fill_keys(['inforom', 'ecc_errors', 'ecc_corrected', 'remap_pending', 'retirement_pending'], 'error 14');
$inforoms = ['sound' => [], 'damaged' => $damaged, 'denied' => ['inforom' => NVML_DENIED]];
show_cards(['state', 'inforom_damaged'], $inforoms, ['opencl.status_span' => 0.1]);
show_cards(['link_errors'], [
    'Ampere' => ['field_52' => 5, 'field_59' => 1],
    'Hopper' => ['nvlinks' => '1101', 'field_161' => 10, 'field_162' => 1],
    'Blackwell' => ['nvlinks' => '11', 'field_215' => 2],
    'no link is up' => ['nvlinks' => '00', 'field_161' => 0, 'field_162' => 0],
]);
$margins = ['temperature' => 33, 'margin' => 54, 'field_194' => -2];
show_cards(['temperature_limit', 'memory_temperature_limit'], [
    'thresholds' => ['memory_slowdown' => 95],
    'margins' => $margins + ['slowdown' => null],
    'a margin to the target' => ['temperature' => 40, 'margin' => 42, 'slowdown' => 94, 'memory_temperature' => null] + $margins,
    "the memory's margin" => ['margin' => 5, 'memory_temperature' => 90] + $margins,
    'no margin to count from' => ['slowdown' => null, 'field_194' => -2],
]);
$laptop = ['power_limit' => null, 'max_power_limit' => 175000];
show_cards(['power'], ['a laptop' => $laptop + ['power' => 180000], 'its glitch' => $laptop + ['power' => 593000]]);
show_cards(['pcie_width'], ['PCIe' => ['c2c' => 0], 'NVLink-C2C' => ['c2c' => 1, 'pcie_width' => 1]]);
?>
--EXPECT--
recovery_action
  0: "none"
  1: "reset"
  2: "reboot"
  3: "drain_p2p"
  4: "drain_and_reset"
  5: "recover_imex"
  6: null
  error 3: null
compute_mode
  0: "default"
  1: "exclusive"
  2: "prohibited"
  3: "exclusive"
  4: null
fabric_state
  none: null
  waiting: "starting"
  joined: "ready"
  under MIG: null
  no switch: null
  refused: "failed"
  unhealthy: "failed"
  limited: "degraded"
  degraded, under an older driver: "degraded"
memory_repair, retired_pages, retired_pages_limit
  rows: "none" 7 512
  pages: "none" 61 64
  no ECC: null null null
  a channel waits: "pending" 0 512
  unrepairable: "failed" 0 512
  too many in the caches: "failed" 0 512
state, inforom_damaged
  sound: "ok" false
  damaged: "ok" true
  denied: "ok" null
link_errors
  Ampere: 6
  Hopper: 33
  Blackwell: 4
  no link is up: null
temperature_limit, memory_temperature_limit
  thresholds: 89.0 95.0
  margins: 89.0 null
  a margin to the target: 94.0 null
  the memory's margin: 89.0 null
  no margin to count from: null null
power
  a laptop: 180.0
  its glitch: null
pcie_width
  PCIe: 16
  NVLink-C2C: null
