<?php

// scripts/generate writes this file from src/core/gpu/words/fabrics.def.

declare(strict_types=1);

namespace OpenCL;

/** Whether a card has joined its NVLink fabric. */
enum FabricState: string
{
    case Starting = 'starting';
    case Ready = 'ready';
    case Degraded = 'degraded';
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
            self::Starting => 'It has not joined yet, and waits for the fabric manager.',
            self::Ready => 'It has joined.',
            self::Degraded => 'It has joined, with less bandwidth than it should have.',
            self::Failed => 'It could not join, or the fabric is unhealthy.',
            self::Unknown => 'A saved machine does not say, or has a word of a later release.',
        };
    }
}
