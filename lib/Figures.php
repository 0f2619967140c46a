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
    /** NVLink or XGMI links that are up. */
    public readonly ?int $nvlinksActive;
    /** NVLink or XGMI links on the card, connected or not. */
    public readonly ?int $nvlinksTotal;
    /** NVLink or XGMI links that the monitor saw active and that are now down. */
    public readonly ?int $nvlinksDown;
    /** What the card mostly does. */
    public readonly ?Activity $activity;
    /** Share of the compute units that had work. Unit: 0 to 1. */
    public readonly ?float $computeUnitUtilization;
    /** Threads on the compute units, as a share of the most. Unit: 0 to 1. */
    public readonly ?float $occupancy;
    /** Load on the tensor cores. Unit: 0 to 1. */
    public readonly ?float $tensorUtilization;
    /** Share of the memory's bandwidth in use. Unit: 0 to 1. */
    public readonly ?float $memoryBandwidthUtilization;
    /** Traffic to the card over PCIe. Unit: bytes/s. */
    public readonly ?float $pcieReceiveRate;
    /** Traffic from the card over PCIe. Unit: bytes/s. */
    public readonly ?float $pcieTransmitRate;
    /** Traffic to the card over NVLink or XGMI. Unit: bytes/s. */
    public readonly ?float $linkReceiveRate;
    /** Traffic from the card over NVLink or XGMI. Unit: bytes/s. */
    public readonly ?float $linkTransmitRate;
    /** Since when memory has been held with no load. Unit: Unix time. */
    public readonly ?float $heldIdleSince;
    /** How many processes may compute on the card. */
    public readonly ?ComputeMode $computeMode;
    /** What the driver asks for after a fault. */
    public readonly ?RecoveryAction $recoveryAction;
    /** Whether the card has joined its NVLink fabric. */
    public readonly ?FabricState $fabricState;
    /** Bad pages or rows of memory that are out of use. */
    public readonly ?int $retiredPages;
    /** The most pages or rows that the card can retire. */
    public readonly ?int $retiredPagesLimit;
    /** Whether the card's record of its settings and bad memory fails its checksum. */
    public readonly ?bool $inforomDamaged;
    /** Packets that NVLink or XGMI damaged, and links that had to recover. */
    public readonly ?int $linkErrors;
    /** PCIe replays in the last minute. */
    public readonly ?int $recentPcieReplays;
    /** Link errors in the last minute. */
    public readonly ?int $recentLinkErrors;
    /** Xid errors since the monitor started. */
    public readonly ?int $xidErrors;
    /** Code of the last Xid error. */
    public readonly ?int $xid;
    /** Time of the last Xid error. Unit: Unix time. */
    public readonly ?float $xidAt;
    /** Code of the last Xid error that needs a reset or service, until the card is reset or cleared. */
    public readonly ?int $hardwareXid;
    /** Time of the last Xid error that needs a reset or service. Unit: Unix time. */
    public readonly ?float $hardwareXidAt;
    /** Code of the last Xid error that needs no reset and is no program's fault. */
    public readonly ?int $warningXid;
    /** Time of the last Xid error that needs no reset and is no program's fault. Unit: Unix time. */
    public readonly ?float $warningXidAt;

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
        $this->activity = $record->word('activity', Activity::tryFrom(...));
        $this->computeUnitUtilization = $record->float('compute_unit_utilization');
        $this->occupancy = $record->float('occupancy');
        $this->tensorUtilization = $record->float('tensor_utilization');
        $this->memoryBandwidthUtilization = $record->float('memory_bandwidth_utilization');
        $this->pcieReceiveRate = $record->float('pcie_receive_rate');
        $this->pcieTransmitRate = $record->float('pcie_transmit_rate');
        $this->linkReceiveRate = $record->float('link_receive_rate');
        $this->linkTransmitRate = $record->float('link_transmit_rate');
        $this->heldIdleSince = $record->float('held_idle_since');
        $this->computeMode = $record->word('compute_mode', ComputeMode::tryFrom(...));
        $this->recoveryAction = $record->word('recovery_action', RecoveryAction::tryFrom(...));
        $this->fabricState = $record->word('fabric_state', FabricState::tryFrom(...));
        $this->retiredPages = $record->int('retired_pages');
        $this->retiredPagesLimit = $record->int('retired_pages_limit');
        $this->inforomDamaged = $record->bool('inforom_damaged');
        $this->linkErrors = $record->int('link_errors');
        $this->recentPcieReplays = $record->int('recent_pcie_replays');
        $this->recentLinkErrors = $record->int('recent_link_errors');
        $this->xidErrors = $record->int('xid_errors');
        $this->xid = $record->int('xid');
        $this->xidAt = $record->float('xid_at');
        $this->hardwareXid = $record->int('hardware_xid');
        $this->hardwareXidAt = $record->float('hardware_xid_at');
        $this->warningXid = $record->int('warning_xid');
        $this->warningXidAt = $record->float('warning_xid_at');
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
            'activity' => $this->activity,
            'compute_unit_utilization' => $this->computeUnitUtilization,
            'occupancy' => $this->occupancy,
            'tensor_utilization' => $this->tensorUtilization,
            'memory_bandwidth_utilization' => $this->memoryBandwidthUtilization,
            'pcie_receive_rate' => $this->pcieReceiveRate,
            'pcie_transmit_rate' => $this->pcieTransmitRate,
            'link_receive_rate' => $this->linkReceiveRate,
            'link_transmit_rate' => $this->linkTransmitRate,
            'held_idle_since' => $this->heldIdleSince,
            'compute_mode' => $this->computeMode,
            'recovery_action' => $this->recoveryAction,
            'fabric_state' => $this->fabricState,
            'retired_pages' => $this->retiredPages,
            'retired_pages_limit' => $this->retiredPagesLimit,
            'inforom_damaged' => $this->inforomDamaged,
            'link_errors' => $this->linkErrors,
            'recent_pcie_replays' => $this->recentPcieReplays,
            'recent_link_errors' => $this->recentLinkErrors,
            'xid_errors' => $this->xidErrors,
            'xid' => $this->xid,
            'xid_at' => $this->xidAt,
            'hardware_xid' => $this->hardwareXid,
            'hardware_xid_at' => $this->hardwareXidAt,
            'warning_xid' => $this->warningXid,
            'warning_xid_at' => $this->warningXidAt,
        ];
    }
}
