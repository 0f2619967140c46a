<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;

/** A part of a card: a MIG instance, a virtual function or a compute partition. */
final class Partition implements \JsonSerializable
{
    public readonly PartitionKind $kind;
    public readonly ?string $name;
    public readonly ?string $uuid;
    public readonly ?string $pciAddress;
    /** @var array<string, string> by name, the variables that confine a job to this part */
    public readonly array $environment;
    /** In bytes. */
    public readonly int|float|null $memory;
    /** In bytes. */
    public readonly int|float|null $memoryUsed;
    /** In bytes. */
    public readonly int|float|null $memoryFree;
    /** From 0 to 1. */
    public readonly ?float $utilization;

    /**
     * @internal
     * @param list<Process>|null $processes those of the card's that run here; null where that is unknown
     */
    public function __construct(Record $record, public readonly ?array $processes = null)
    {
        $this->kind = $record->word('kind', PartitionKind::tryFrom(...)) ?? PartitionKind::Unknown;
        $this->name = $record->text('name');
        $this->uuid = $record->text('uuid');
        $this->pciAddress = $record->text('pci_address');
        $this->environment = $record->map('environment');
        $this->memory = $record->quantity('memory');
        $this->memoryUsed = $record->quantity('memory_used');
        $this->memoryFree = $record->quantity('memory_free');
        $this->utilization = $record->float('utilization');
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        return [
            'kind' => $this->kind,
            'name' => $this->name,
            'uuid' => $this->uuid,
            'pci_address' => $this->pciAddress,
            'environment' => (object) $this->environment,
            'memory' => $this->memory,
            'memory_used' => $this->memoryUsed,
            'memory_free' => $this->memoryFree,
            'utilization' => $this->utilization,
        ];
    }
}
