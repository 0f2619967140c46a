<?php

// scripts/generate writes this file from src/core/gpu/words/partitions.def.

declare(strict_types=1);

namespace OpenCL;

/** The kinds of a card's parts. */
enum PartitionKind: string
{
    case Mig = 'mig';
    case Sriov = 'sriov';
    case Compute = 'compute';
    case Unknown = 'unknown';

    /** @return list<self> the words that this release's extension gives */
    public static function known(): array
    {
        return array_slice(self::cases(), 0, -1);
    }

    public function meaning(): string
    {
        return match ($this) {
            self::Mig => 'An instance of NVIDIA\'s Multi-Instance GPU.',
            self::Sriov => 'A virtual function on the PCI bus.',
            self::Compute => 'A compute partition of an AMD Instinct.',
            self::Unknown => 'A saved machine does not say, or has a word of a later release.',
        };
    }
}
