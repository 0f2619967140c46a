<?php

// scripts/generate writes this file from src/core/gpu/words/health.def.

declare(strict_types=1);

namespace OpenCL;

/** The verdict on a card. */
enum Health: string
{
    case Ok = 'ok';
    case Warning = 'warning';
    case Critical = 'critical';
    case Unknown = 'unknown';

    /** @return list<self> the words that this release's extension gives */
    public static function known(): array
    {
        return self::cases();
    }

    public function meaning(): string
    {
        return match ($this) {
            self::Ok => 'The card gave figures, and nothing is wrong with them.',
            self::Warning => 'The card has a finding with the severity warning.',
            self::Critical => 'The card has a finding with the severity error.',
            self::Unknown => 'The card gave no figures, and nothing points to a fault.',
        };
    }
}
