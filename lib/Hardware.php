<?php

// scripts/generate writes this file from src/core/gpu/facts.def.

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;

/** The facts of a card's hardware. Each is null where it is unknown. */
final class Hardware extends FieldValues
{
    /** Vendor and device, as in 10de:2330. */
    public readonly ?string $pciId;
    /** The board's serial number. */
    public readonly ?string $serial;
    /** The board's part number. */
    public readonly ?string $partNumber;
    /** Version of the VBIOS. */
    public readonly ?string $firmware;
    /** The kernel's driver that is bound to the card. */
    public readonly ?string $kernelDriver;
    /** Version of that driver. For one that is part of Linux, the kernel's release. */
    public readonly ?string $driverVersion;
    /** The newest CUDA that the driver supports, as in 13.0. */
    public readonly ?string $cudaVersion;
    /** The card's number in nvidia-smi. */
    public readonly ?int $index;
    /** Its first node in the topology of AMD's compute driver, in whose order ROCm counts. */
    public readonly ?int $kfdNode;
    /** The stacks of an Intel card, which Level Zero can count as devices. */
    public readonly ?int $tiles;
    /** Its device file, as in /dev/dri/renderD128. */
    public readonly ?string $renderNode;
    /** The NUMA node that is nearest to the card. */
    public readonly ?int $numaNode;
    /** The newest PCIe generation that the card supports. */
    public readonly ?int $pcieMaxGeneration;
    /** The most PCIe lanes that the card supports. */
    public readonly ?int $pcieMaxWidth;
    /** The most PCIe lanes that the card's slot supports. */
    public readonly ?int $pcieSlotWidth;
    /** The temperature at which the card slows itself. Unit: °C. */
    public readonly ?float $temperatureLimit;
    /** The temperature of the memory at which the card slows itself. Unit: °C. */
    public readonly ?float $memoryTemperatureLimit;
    /** MIG while that is on, or AMD's mode, such as SPX or CPX. */
    public readonly ?string $partitionMode;
    /** Whether NVIDIA's driver stays loaded while no program uses the card. */
    public readonly ?bool $persistenceMode;

    /** @internal */
    public function __construct(Record $record)
    {
        $this->pciId = $record->text('pci_id');
        $this->serial = $record->text('serial');
        $this->partNumber = $record->text('part_number');
        $this->firmware = $record->text('firmware');
        $this->kernelDriver = $record->text('kernel_driver');
        $this->driverVersion = $record->text('driver_version');
        $this->cudaVersion = $record->text('cuda_version');
        $this->index = $record->int('index');
        $this->kfdNode = $record->int('kfd_node');
        $this->tiles = $record->int('tiles');
        $this->renderNode = $record->text('render_node');
        $this->numaNode = $record->int('numa_node');
        $this->pcieMaxGeneration = $record->int('pcie_max_generation');
        $this->pcieMaxWidth = $record->int('pcie_max_width');
        $this->pcieSlotWidth = $record->int('pcie_slot_width');
        $this->temperatureLimit = $record->float('temperature_limit');
        $this->memoryTemperatureLimit = $record->float('memory_temperature_limit');
        $this->partitionMode = $record->text('partition_mode');
        $this->persistenceMode = $record->bool('persistence_mode');
    }

    public function values(): array
    {
        return [
            'pci_id' => $this->pciId,
            'serial' => $this->serial,
            'part_number' => $this->partNumber,
            'firmware' => $this->firmware,
            'kernel_driver' => $this->kernelDriver,
            'driver_version' => $this->driverVersion,
            'cuda_version' => $this->cudaVersion,
            'index' => $this->index,
            'kfd_node' => $this->kfdNode,
            'tiles' => $this->tiles,
            'render_node' => $this->renderNode,
            'numa_node' => $this->numaNode,
            'pcie_max_generation' => $this->pcieMaxGeneration,
            'pcie_max_width' => $this->pcieMaxWidth,
            'pcie_slot_width' => $this->pcieSlotWidth,
            'temperature_limit' => $this->temperatureLimit,
            'memory_temperature_limit' => $this->memoryTemperatureLimit,
            'partition_mode' => $this->partitionMode,
            'persistence_mode' => $this->persistenceMode,
        ];
    }
}
