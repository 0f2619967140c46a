<?php

// scripts/generate writes this file from src/core/gpu/figures.def.

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;

/** The figures of a Status. Each is null where it is unknown. */
abstract class Figures extends FieldValues
{
    /** Share of time that the card was busy. Unit: 0 to 1. */
    public readonly ?float $utilization;
    /** Fan speed, as a share of the highest. Unit: 0 to 1. */
    public readonly ?float $fan;
    /** Memory in use. Unit: bytes. */
    public readonly int|float|null $memoryUsed;
    /** Memory on the card. Unit: bytes. */
    public readonly int|float|null $memoryTotal;
    /** Temperature of the chip. Unit: °C. */
    public readonly ?float $temperature;
    /** Power drawn. Unit: W. */
    public readonly ?float $power;
    /** Power limit in force. Unit: W. */
    public readonly ?float $powerLimit;
    /** Current clock of the cores. Unit: Hz. */
    public readonly int|float|null $clockFrequency;
    /** Current clock of the memory. Unit: Hz. */
    public readonly int|float|null $memoryClockFrequency;
    /** Load on the video encoder. Unit: 0 to 1. */
    public readonly ?float $encoderUtilization;
    /** Load on the video decoder. Unit: 0 to 1. */
    public readonly ?float $decoderUtilization;
    /** Current generation of the PCIe link. */
    public readonly ?int $pcieGeneration;
    /** Current lanes of the PCIe link. */
    public readonly ?int $pcieWidth;
    /**
     * What holds the clocks down. Idling is not throttling.
     *
     * @var list<ThrottleReason>|null
     */
    public readonly ?array $throttleReasons;
    /** Uncorrected ECC errors since the driver was loaded. */
    public readonly ?int $eccErrors;
    /** Corrected ECC errors since the driver was loaded. */
    public readonly ?int $eccCorrectedErrors;
    /** How the card's replacement of bad memory rows or pages stands. */
    public readonly ?MemoryRepair $memoryRepair;
    /** Memory that the driver can still give out, which leaves out its reserve. Unit: bytes. */
    public readonly int|float|null $memoryFree;
    /** Share of time that memory was read or written. Unit: 0 to 1. */
    public readonly ?float $memoryUtilization;
    /** Temperature of the memory. Unit: °C. */
    public readonly ?float $memoryTemperature;
    /** Energy used since the driver was loaded. Unit: J. */
    public readonly ?float $energy;
    /** PCIe packets that had to be sent again. */
    public readonly ?int $pcieReplays;
    /** NVLinks that are up. */
    public readonly ?int $nvlinksActive;
    /** NVLinks on the card, connected or not. */
    public readonly ?int $nvlinksTotal;
    /** NVLinks that the monitor saw active and that are now down. */
    public readonly ?int $nvlinksDown;
    /** Xid errors since the monitor started. */
    public readonly ?int $xidErrors;
    /** Code of the last Xid error. */
    public readonly ?int $xid;
    /** Unix time of the last Xid error. Unit: Unix time. */
    public readonly ?float $xidAt;
    /** Code of the last Xid error that points to the hardware. */
    public readonly ?int $hardwareXid;
    /** Unix time of the last Xid error that points to the hardware. Unit: Unix time. */
    public readonly ?float $hardwareXidAt;

    /** @internal */
    public function __construct(Record $record)
    {
        $this->utilization = $record->float('utilization');
        $this->fan = $record->float('fan');
        $this->memoryUsed = $record->quantity('memory_used');
        $this->memoryTotal = $record->quantity('memory_total');
        $this->temperature = $record->float('temperature');
        $this->power = $record->float('power');
        $this->powerLimit = $record->float('power_limit');
        $this->clockFrequency = $record->quantity('clock_frequency');
        $this->memoryClockFrequency = $record->quantity('memory_clock_frequency');
        $this->encoderUtilization = $record->float('encoder_utilization');
        $this->decoderUtilization = $record->float('decoder_utilization');
        $this->pcieGeneration = $record->int('pcie_generation');
        $this->pcieWidth = $record->int('pcie_width');
        $this->throttleReasons = $record->words('throttle_reasons', ThrottleReason::tryFrom(...));
        $this->eccErrors = $record->int('ecc_errors');
        $this->eccCorrectedErrors = $record->int('ecc_corrected_errors');
        $this->memoryRepair = $record->word('memory_repair', MemoryRepair::tryFrom(...));
        $this->memoryFree = $record->quantity('memory_free');
        $this->memoryUtilization = $record->float('memory_utilization');
        $this->memoryTemperature = $record->float('memory_temperature');
        $this->energy = $record->float('energy');
        $this->pcieReplays = $record->int('pcie_replays');
        $this->nvlinksActive = $record->int('nvlinks_active');
        $this->nvlinksTotal = $record->int('nvlinks_total');
        $this->nvlinksDown = $record->int('nvlinks_down');
        $this->xidErrors = $record->int('xid_errors');
        $this->xid = $record->int('xid');
        $this->xidAt = $record->float('xid_at');
        $this->hardwareXid = $record->int('hardware_xid');
        $this->hardwareXidAt = $record->float('hardware_xid_at');
    }

    public function values(): array
    {
        return [
            'utilization' => $this->utilization,
            'fan' => $this->fan,
            'memory_used' => $this->memoryUsed,
            'memory_total' => $this->memoryTotal,
            'temperature' => $this->temperature,
            'power' => $this->power,
            'power_limit' => $this->powerLimit,
            'clock_frequency' => $this->clockFrequency,
            'memory_clock_frequency' => $this->memoryClockFrequency,
            'encoder_utilization' => $this->encoderUtilization,
            'decoder_utilization' => $this->decoderUtilization,
            'pcie_generation' => $this->pcieGeneration,
            'pcie_width' => $this->pcieWidth,
            'throttle_reasons' => $this->throttleReasons,
            'ecc_errors' => $this->eccErrors,
            'ecc_corrected_errors' => $this->eccCorrectedErrors,
            'memory_repair' => $this->memoryRepair,
            'memory_free' => $this->memoryFree,
            'memory_utilization' => $this->memoryUtilization,
            'memory_temperature' => $this->memoryTemperature,
            'energy' => $this->energy,
            'pcie_replays' => $this->pcieReplays,
            'nvlinks_active' => $this->nvlinksActive,
            'nvlinks_total' => $this->nvlinksTotal,
            'nvlinks_down' => $this->nvlinksDown,
            'xid_errors' => $this->xidErrors,
            'xid' => $this->xid,
            'xid_at' => $this->xidAt,
            'hardware_xid' => $this->hardwareXid,
            'hardware_xid_at' => $this->hardwareXidAt,
        ];
    }
}
