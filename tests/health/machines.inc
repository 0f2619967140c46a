<?php

// For each finding on a card: a machine that raises it, and a healthy twin that comes as near as it can.
//
// A machine has one card at 0000:01:00.0. 'card' and 'library' are changes for update_nvml(), 'files' changes for
// nvidia_card() and 'driver' another kernel driver. 'later' are changes to the card once a monitor watches it.
// That monitor may have a 'shim' of variables for shim.c, and have watched for some 'seconds'.

declare(strict_types=1);

require_once __DIR__ . '/../support/sensors.inc';
require_once __DIR__ . '/../support/monitor.inc';
require_once __DIR__ . '/../support/processes.inc';

const HEALTH_ADDRESS = '0000:01:00.0';

const IDLE_CARD = ['utilization' => 0, 'decoder' => 0, 'compute' => ['4242 4096']];
const MIG_CARD = ['mig' => ['3g.40gb 42949672960 0 60', '3g.40gb 42949672960 0 60']];

const HEALTH_MACHINES = [
    'card_lost' => ['health' => 'critical', 'card' => ['handle' => NVML_LOST], 'twin' => []],
    'card_unresponsive' => [
        'health' => 'critical',
        'card' => ['power' => 'crash'],
        'twin' => ['card' => ['power' => NVML_UNSUPPORTED]],
    ],
    'nvml_mismatch' => ['health' => 'critical', 'library' => ['init' => NVML_MISMATCH], 'twin' => []],
    'ecc_uncorrected' => [
        'health' => 'critical',
        'card' => ['ecc_errors' => 7],
        'twin' => ['card' => ['ecc_corrected' => 7000]],
    ],
    'memory_repair_failed' => [
        'health' => 'critical',
        'card' => ['remap_failed' => 1],
        'twin' => ['card' => ['remap_pending' => null, 'retirement_pending' => 0]],
    ],
    'xid_hardware' => ['health' => 'critical', 'later' => ['xids' => [79]], 'twin' => ['later' => []]],
    'reset_needed' => ['health' => 'critical', 'card' => ['field_230' => 1], 'twin' => []],
    'fabric_failed' => [
        'health' => 'critical',
        'card' => ['fabric' => '3 999 0 0'],
        'twin' => ['card' => ['fabric' => '3 3 0 0']],
    ],
    'card_hot' => ['health' => 'warning', 'card' => ['temperature' => 84], 'twin' => ['card' => ['temperature' => 83]]],
    'card_throttled' => [
        'health' => 'warning',
        'card' => ['throttle' => 0x8 | 0x40],
        'twin' => ['card' => ['throttle' => 0x1 | 0x2]],
    ],
    'memory_repair_pending' => ['health' => 'warning', 'card' => ['remap_pending' => 1], 'twin' => []],
    'pcie_link_narrow' => [
        'health' => 'warning',
        'card' => ['pcie_width' => 4],
        'files' => ['../max_link_width' => 16],
        'twin' => [
            'card' => ['pcie_width' => 4, 'pcie_generation' => 1, 'utilization' => 0],
            'files' => ['../max_link_width' => 16],
        ],
    ],
    'nvlink_down' => [
        'health' => 'warning',
        'later' => ['nvlinks' => '111111111111111100'],
        'twin' => ['card' => ['nvlinks' => '111111111111000000'], 'later' => []],
    ],
    'sensors_denied' => [
        'health' => 'warning',
        'card' => ['handle' => NVML_DENIED],
        'twin' => ['card' => ['power' => NVML_DENIED]],
    ],
    'no_kernel_driver' => [
        'health' => 'warning',
        'driver' => null,
        'library' => ['init' => NVML_NO_DRIVER],
        'twin' => [],
    ],
    'nvml_missing' => ['health' => 'warning', 'library' => null, 'twin' => []],
    'device_rights_lost' => [
        'health' => 'warning',
        'library' => ['init' => 'error 999'],
        'shim' => ['SHIM_FORBIDDEN' => '/dev/nvidia'],
        'later' => [],
        'twin' => ['later' => []],
    ],
    'xid_warning' => ['health' => 'warning', 'later' => ['xids' => [94]], 'twin' => ['later' => []]],
    'drain_needed' => ['health' => 'warning', 'card' => ['field_230' => 3], 'twin' => []],
    'fabric_not_ready' => [
        'health' => 'warning',
        'card' => ['fabric' => '2 0 0 0'],
        'twin' => ['card' => ['fabric' => '3 0 2 1']],
    ],
    'memory_spares_low' => [
        'health' => 'warning',
        'card' => ['remap_pending' => null, 'retirement_pending' => 0, 'field_29' => 50, 'field_30' => 8],
        'twin' => ['card' => ['remap_pending' => null, 'retirement_pending' => 0, 'field_29' => 50, 'field_30' => 7]],
    ],
    'inforom_damaged' => [
        'health' => 'warning',
        'card' => ['inforom' => 'error 14'],
        'later' => [],
        'twin' => ['card' => ['inforom' => NVML_UNSUPPORTED], 'later' => []],
    ],
    'memory_hot' => [
        'health' => 'warning',
        'card' => ['memory_temperature' => 95, 'memory_slowdown' => 95],
        'twin' => ['card' => ['memory_temperature' => 94, 'memory_slowdown' => 95]],
    ],
    'pcie_replays' => [
        'health' => 'warning',
        'card' => ['replays' => 5000],
        'later' => ['replays' => 5032],
        'twin' => ['card' => ['replays' => 5000], 'later' => ['replays' => 5031]],
    ],
    'nvlink_errors' => [
        'health' => 'warning',
        'card' => ['field_52' => 40, 'field_59' => 2],
        'later' => ['field_59' => 3],
        'twin' => ['card' => ['field_52' => 40, 'field_59' => 2], 'later' => []],
    ],
    'card_asleep' => ['health' => 'unknown', 'files' => ['power/runtime_status' => 'suspended'], 'twin' => []],
    'card_not_assigned' => ['health' => 'unknown', 'card' => ['handle' => 'error 6'], 'twin' => []],
    'card_passed_through' => ['health' => 'unknown', 'driver' => 'vfio-pci', 'twin' => []],
    'no_sensors' => ['health' => 'unknown', 'driver' => 'nouveau', 'twin' => []],
    'power_capped' => ['health' => 'ok', 'card' => ['throttle' => 0x4, 'power' => 699000], 'twin' => []],
    'xid_program' => ['health' => 'ok', 'later' => ['xids' => [13]], 'twin' => ['later' => []]],
    'compute_prohibited' => [
        'health' => 'ok',
        'card' => ['compute_mode' => 2],
        'twin' => ['card' => ['compute_mode' => 3]],
    ],
    'card_held_idle' => [
        'health' => 'ok',
        'card' => IDLE_CARD,
        'later' => [],
        'seconds' => 600,
        'twin' => ['card' => IDLE_CARD, 'later' => [], 'seconds' => 500],
    ],
    'mig_xids_unseen' => [
        'health' => 'ok',
        'card' => MIG_CARD + ['memory_total' => NVML_DENIED],
        'later' => [],
        'twin' => ['card' => MIG_CARD, 'later' => []],
    ],
    'persistence_off' => [
        'health' => 'ok',
        'card' => ['persistence' => 0],
        'library' => ['init' => 'sleep 1050'],
        'twin' => ['card' => ['persistence' => 0]],
    ],
];

/**
 * Sets a machine up for the processes that this one starts. Keep the result, whose monitor ends with it.
 *
 * @return array{root: string, nvml: string, monitor: ?OpenCL\Tests\Monitor}
 */
function use_health_machine(array $machine): array
{
    $machine += ['card' => [], 'library' => [], 'files' => [], 'driver' => 'nvidia'];
    $nvml = use_nvml([HEALTH_ADDRESS => $machine['card']], $machine['library'] ?? []);
    if ($machine['library'] === null) {
        unlink("$nvml/libnvidia-ml.so.1");
    }
    $root = file_tree(pci_device(HEALTH_ADDRESS, 0x10DE, 0x2330, $machine['driver']));
    $files = $machine['files'] + ['power/runtime_status' => 'active'];
    file_tree(sysfs_files('sys/bus/pci/devices/' . HEALTH_ADDRESS, $files), $root);
    if (!isset($machine['later'])) {
        return ['root' => $root, 'nvml' => $nvml, 'monitor' => null];
    }

    $past = file_tree(['past' => str_repeat(' ', $machine['seconds'] ?? 0)]) . '/past';
    $shim = ($machine['shim'] ?? []) + (isset($machine['seconds']) ? ['SHIM_PAST' => $past] : []);
    $monitor = new OpenCL\Tests\Monitor($root, ['interval' => 0.01], [], $shim ? shim($shim) : []);
    if (isset($machine['library']['init'])) {
        return ['root' => $root, 'nvml' => $nvml, 'monitor' => $monitor];
    }
    $rounds = fn () => count(array_keys(nvml_log($nvml), 'handle ' . HEALTH_ADDRESS));
    wait_until(fn () => $rounds() > 1);
    file_put_contents($past, '');
    update_nvml($nvml, [HEALTH_ADDRESS => $machine['later'] + $machine['card']], $machine['library']);
    // Links are read in every tenth round.
    $enough = $rounds() + 15;
    wait_until(fn () => $rounds() > $enough);
    return ['root' => $root, 'nvml' => $nvml, 'monitor' => $monitor];
}
