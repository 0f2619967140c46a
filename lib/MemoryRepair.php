<?php

// scripts/generate writes this file from src/core/gpu/words/repairs.def.

declare(strict_types=1);

namespace OpenCL;

/** How the replacement of bad memory stands. */
enum MemoryRepair: string
{
    case None = 'none';
    case Pending = 'pending';
    case Failed = 'failed';
    case Unknown = 'unknown';

    /** @return list<self> the words that this release's extension gives */
    public static function known(): array
    {
        return array_slice(self::cases(), 0, -1);
    }

    public function meaning(): string
    {
        return match ($this) {
            self::None => 'Nothing waits to be replaced.',
            self::Pending => 'Bad memory will be replaced at the next reset.',
            self::Failed => 'Bad memory cannot be replaced.',
            self::Unknown => 'A saved machine does not say, or has a word of a later release.',
        };
    }
}
