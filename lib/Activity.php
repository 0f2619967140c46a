<?php

// scripts/generate writes this file from src/core/gpu/words/activities.def.

declare(strict_types=1);

namespace OpenCL;

/** What a card mostly does. */
enum Activity: string
{
    case Idle = 'idle';
    case Compute = 'compute';
    case Memory = 'memory';
    case Transfer = 'transfer';
    case Underused = 'underused';
    case Unknown = 'unknown';

    /** @return list<self> the words that this release's extension gives */
    public static function known(): array
    {
        return array_slice(self::cases(), 0, -1);
    }

    public function meaning(): string
    {
        return match ($this) {
            self::Idle => 'The card does next to nothing.',
            self::Compute => 'The compute units set the pace.',
            self::Memory => 'The memory\'s bandwidth sets the pace.',
            self::Transfer => 'The card waits for copies from or to the host or other cards.',
            self::Underused => 'The card has work, but little of it is in use.',
            self::Unknown => 'A saved machine does not say, or has a word of a later release.',
        };
    }

    /** A sentence on what usually helps. */
    public function advice(): string
    {
        return match ($this) {
            self::Idle => 'Give it a job, or end the one that holds it.',
            self::Compute => 'Lower precision, tensor cores or a faster card usually help.',
            self::Memory => 'Larger batches, smaller data types or fused kernels usually help.',
            self::Transfer => 'Keep data on the card, or copy while it computes.',
            self::Underused => 'Larger batches, faster input or sharing the card usually help.',
            self::Unknown => '',
        };
    }
}
