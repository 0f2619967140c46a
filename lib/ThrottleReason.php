<?php

// scripts/generate writes this file from src/core/gpu/words/throttles.def.

declare(strict_types=1);

namespace OpenCL;

/** What holds a card's clocks down. */
enum ThrottleReason: string
{
    case PowerCap = 'power_cap';
    case PowerBrake = 'power_brake';
    case Thermal = 'thermal';
    case HardwareSlowdown = 'hardware_slowdown';
    case SyncBoost = 'sync_boost';
    case ApplicationClocks = 'application_clocks';
    case DisplayClocks = 'display_clocks';
    case Unknown = 'unknown';

    /** @return list<self> the words that this release's extension gives */
    public static function known(): array
    {
        return array_slice(self::cases(), 0, -1);
    }

    public function meaning(): string
    {
        return match ($this) {
            self::PowerCap => 'The card has reached its power limit.',
            self::PowerBrake => 'The power supply has asked the card to slow down.',
            self::Thermal => 'The card is too hot.',
            self::HardwareSlowdown => 'The hardware protects itself against heat or a power spike.',
            self::SyncBoost => 'The card keeps pace with the slowest of its group.',
            self::ApplicationClocks => 'An operator has set lower clocks.',
            self::DisplayClocks => 'The display\'s clocks limit the card\'s.',
            self::Unknown => 'A saved machine does not say, or has a word of a later release.',
        };
    }
}
