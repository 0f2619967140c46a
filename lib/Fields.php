<?php

// scripts/generate writes this file from src/core/gpu/figures.def and facts.def.

declare(strict_types=1);

namespace OpenCL;

/** What each key of a card's status and hardware is. */
final class Fields
{
    /** @var array<string, Field>|null */
    private static ?array $figures = null;
    /** @var array<string, Field>|null */
    private static ?array $facts = null;

    /** @return array<string, Field> the figures of a Status, by key */
    public static function figures(): array
    {
        return self::$figures ??= [
            'utilization' => new Field(
                'utilization',
                Unit::Ratio,
                'Load',
                'Share of time that the card was busy.',
                metric: 'opencl_card_utilization_ratio',
                isCharted: true,
            ),
            'fan' => new Field(
                'fan',
                Unit::Ratio,
                'Fan',
                'Fan speed, as a share of the highest.',
                metric: 'opencl_card_fan_ratio',
            ),
            'memory_used' => new Field(
                'memory_used',
                Unit::Bytes,
                'Memory',
                'Memory in use.',
                metric: 'opencl_card_memory_used_bytes',
                whole: 'memory_total',
                isCharted: true,
            ),
            'memory_total' => new Field(
                'memory_total',
                Unit::Bytes,
                'Total memory',
                'Memory on the card.',
                metric: 'opencl_card_memory_total_bytes',
            ),
            'temperature' => new Field(
                'temperature',
                Unit::Celsius,
                'Temperature',
                'Temperature of the chip.',
                metric: 'opencl_card_temperature_celsius',
                isCharted: true,
            ),
            'power' => new Field(
                'power',
                Unit::Watts,
                'Power',
                'Power drawn.',
                metric: 'opencl_card_power_watts',
                whole: 'power_limit',
                isCharted: true,
            ),
            'power_limit' => new Field(
                'power_limit',
                Unit::Watts,
                'Power limit',
                'Power limit in force.',
                metric: 'opencl_card_power_limit_watts',
            ),
            'clock_frequency' => new Field(
                'clock_frequency',
                Unit::Hertz,
                'Clock',
                'Current clock of the cores.',
                metric: 'opencl_card_clock_frequency_hertz',
            ),
            'memory_clock_frequency' => new Field(
                'memory_clock_frequency',
                Unit::Hertz,
                'Memory clock',
                'Current clock of the memory.',
                metric: 'opencl_card_memory_clock_frequency_hertz',
            ),
            'encoder_utilization' => new Field(
                'encoder_utilization',
                Unit::Ratio,
                'Encoder',
                'Load on the video encoder.',
                metric: 'opencl_card_encoder_utilization_ratio',
            ),
            'decoder_utilization' => new Field(
                'decoder_utilization',
                Unit::Ratio,
                'Decoder',
                'Load on the video decoder.',
                metric: 'opencl_card_decoder_utilization_ratio',
            ),
            'pcie_generation' => new Field(
                'pcie_generation',
                Unit::Number,
                'PCIe generation',
                'Current generation of the PCIe link.',
                metric: 'opencl_card_pcie_generation',
            ),
            'pcie_width' => new Field(
                'pcie_width',
                Unit::Number,
                'PCIe lanes',
                'Current lanes of the PCIe link.',
                metric: 'opencl_card_pcie_width',
            ),
            'throttle_reasons' => new Field(
                'throttle_reasons',
                Unit::Throttles,
                'Throttling',
                'What holds the clocks down. Idling is not throttling.',
                metric: 'opencl_card_throttled',
            ),
            'ecc_errors' => new Field(
                'ecc_errors',
                Unit::Count,
                'ECC errors',
                'Uncorrected ECC errors since the driver was loaded.',
                metric: 'opencl_card_ecc_errors_total',
            ),
            'ecc_corrected_errors' => new Field(
                'ecc_corrected_errors',
                Unit::Count,
                'Corrected ECC errors',
                'Corrected ECC errors since the driver was loaded.',
                metric: 'opencl_card_ecc_corrected_errors_total',
            ),
            'memory_repair' => new Field(
                'memory_repair',
                Unit::Repair,
                'Memory repair',
                'How the card\'s replacement of bad memory rows or pages stands.',
                metric: 'opencl_card_memory_repair',
            ),
            'memory_free' => new Field(
                'memory_free',
                Unit::Bytes,
                'Free memory',
                'Memory that the driver can still give out, which leaves out its reserve.',
                metric: 'opencl_card_memory_free_bytes',
                whole: 'memory_total',
            ),
            'memory_utilization' => new Field(
                'memory_utilization',
                Unit::Ratio,
                'Memory load',
                'Share of time that memory was read or written.',
                metric: 'opencl_card_memory_utilization_ratio',
            ),
            'memory_temperature' => new Field(
                'memory_temperature',
                Unit::Celsius,
                'Memory temperature',
                'Temperature of the memory.',
                metric: 'opencl_card_memory_temperature_celsius',
            ),
            'energy' => new Field(
                'energy',
                Unit::Joules,
                'Energy',
                'Energy used since the driver was loaded.',
                metric: 'opencl_card_energy_joules_total',
            ),
            'pcie_replays' => new Field(
                'pcie_replays',
                Unit::Count,
                'PCIe replays',
                'PCIe packets that had to be sent again.',
                metric: 'opencl_card_pcie_replays_total',
            ),
            'nvlinks_active' => new Field(
                'nvlinks_active',
                Unit::Count,
                'Active NVLinks',
                'NVLinks that are up.',
                metric: 'opencl_card_nvlinks_active',
                whole: 'nvlinks_total',
            ),
            'nvlinks_total' => new Field(
                'nvlinks_total',
                Unit::Count,
                'NVLinks',
                'NVLinks on the card, connected or not.',
                metric: 'opencl_card_nvlinks',
            ),
            'nvlinks_down' => new Field(
                'nvlinks_down',
                Unit::Count,
                'NVLinks gone down',
                'NVLinks that the monitor saw active and that are now down.',
                metric: 'opencl_card_nvlinks_down',
            ),
            'xid_errors' => new Field(
                'xid_errors',
                Unit::Count,
                'Xid errors',
                'Xid errors since the monitor started.',
                metric: 'opencl_card_xid_errors_total',
                isEvent: true,
            ),
            'xid' => new Field(
                'xid',
                Unit::Number,
                'Last Xid',
                'Code of the last Xid error.',
                metric: 'opencl_card_xid_code',
                isEvent: true,
            ),
            'xid_at' => new Field(
                'xid_at',
                Unit::Time,
                'Last Xid at',
                'Unix time of the last Xid error.',
                metric: 'opencl_card_xid_timestamp_seconds',
                isEvent: true,
            ),
            'hardware_xid' => new Field(
                'hardware_xid',
                Unit::Number,
                'Last hardware Xid',
                'Code of the last Xid error that points to the hardware.',
                metric: 'opencl_card_hardware_xid_code',
                isEvent: true,
            ),
            'hardware_xid_at' => new Field(
                'hardware_xid_at',
                Unit::Time,
                'Last hardware Xid at',
                'Unix time of the last Xid error that points to the hardware.',
                metric: 'opencl_card_hardware_xid_timestamp_seconds',
                isEvent: true,
            ),
        ];
    }

    /** @return array<string, Field> the facts of Hardware, by key */
    public static function facts(): array
    {
        return self::$facts ??= [
            'pci_id' => new Field(
                'pci_id',
                Unit::Text,
                'PCI id',
                'Vendor and device, as in 10de:2330.',
                isMetricLabel: true,
            ),
            'serial' => new Field(
                'serial',
                Unit::Text,
                'Serial number',
                'The board\'s serial number.',
                isPrivate: true,
            ),
            'part_number' => new Field(
                'part_number',
                Unit::Text,
                'Part number',
                'The board\'s part number.',
                isMetricLabel: true,
            ),
            'firmware' => new Field(
                'firmware',
                Unit::Text,
                'Firmware',
                'Version of the VBIOS.',
                isMetricLabel: true,
            ),
            'kernel_driver' => new Field(
                'kernel_driver',
                Unit::Text,
                'Kernel driver',
                'The kernel\'s driver that is bound to the card.',
                isMetricLabel: true,
            ),
            'driver_version' => new Field(
                'driver_version',
                Unit::Text,
                'Driver version',
                'Version of that driver. For one that is part of Linux, the kernel\'s release.',
                isMetricLabel: true,
            ),
            'cuda_version' => new Field(
                'cuda_version',
                Unit::Text,
                'CUDA version',
                'The newest CUDA that the driver supports, as in 13.0.',
                isMetricLabel: true,
            ),
            'index' => new Field(
                'index',
                Unit::Number,
                'Index',
                'The card\'s number in nvidia-smi.',
                isMetricLabel: true,
            ),
            'render_node' => new Field(
                'render_node',
                Unit::Text,
                'Render node',
                'Its device file, as in /dev/dri/renderD128.',
            ),
            'numa_node' => new Field(
                'numa_node',
                Unit::Number,
                'NUMA node',
                'The NUMA node that is nearest to the card.',
                isMetricLabel: true,
            ),
            'pcie_max_generation' => new Field(
                'pcie_max_generation',
                Unit::Number,
                'Highest PCIe generation',
                'The newest PCIe generation that the card supports.',
                metric: 'opencl_card_pcie_max_generation',
            ),
            'pcie_max_width' => new Field(
                'pcie_max_width',
                Unit::Number,
                'Most PCIe lanes',
                'The most PCIe lanes that the card supports.',
                metric: 'opencl_card_pcie_max_width',
            ),
            'pcie_slot_width' => new Field(
                'pcie_slot_width',
                Unit::Number,
                'Lanes of the slot',
                'The most PCIe lanes that the card\'s slot supports.',
                metric: 'opencl_card_pcie_slot_width',
            ),
            'temperature_limit' => new Field(
                'temperature_limit',
                Unit::Celsius,
                'Temperature limit',
                'The temperature at which the card slows itself.',
                metric: 'opencl_card_temperature_limit_celsius',
            ),
            'partition_mode' => new Field(
                'partition_mode',
                Unit::Text,
                'Partition mode',
                'MIG while that is on, or AMD\'s mode, such as SPX or CPX.',
                isMetricLabel: true,
            ),
            'persistence_mode' => new Field(
                'persistence_mode',
                Unit::Bool,
                'Persistence mode',
                'Whether NVIDIA\'s driver stays loaded while no program uses the card.',
            ),
        ];
    }
}
