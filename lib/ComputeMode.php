<?php

// scripts/generate writes this file from src/core/gpu/words/compute_modes.def.

declare(strict_types=1);

namespace OpenCL;

/** How many processes may compute on a card. */
enum ComputeMode: string
{
    case Default = 'default';
    case Exclusive = 'exclusive';
    case Prohibited = 'prohibited';
    case Unknown = 'unknown';

    /** @return list<self> the words that this release's extension gives */
    public static function known(): array
    {
        return array_slice(self::cases(), 0, -1);
    }

    public function meaning(): string
    {
        return match ($this) {
            default => 'Any number.',
            self::Exclusive => 'One at a time.',
            self::Prohibited => 'None.',
            self::Unknown => 'A saved machine does not say, or has a word of a later release.',
        };
    }
}
