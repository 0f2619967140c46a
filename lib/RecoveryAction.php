<?php

// scripts/generate writes this file from src/core/gpu/words/recoveries.def.

declare(strict_types=1);

namespace OpenCL;

/** What the driver asks for after a fault. */
enum RecoveryAction: string
{
    case None = 'none';
    case Reset = 'reset';
    case Reboot = 'reboot';
    case DrainP2p = 'drain_p2p';
    case DrainAndReset = 'drain_and_reset';
    case RecoverImex = 'recover_imex';
    case Service = 'service';
    case Unknown = 'unknown';

    /** @return list<self> the words that this release's extension gives */
    public static function known(): array
    {
        return array_slice(self::cases(), 0, -1);
    }

    public function meaning(): string
    {
        return match ($this) {
            self::None => 'Nothing.',
            self::Reset => 'Reset the card.',
            self::Reboot => 'Reboot the machine.',
            self::DrainP2p => 'End the jobs that copy between cards.',
            self::DrainAndReset => 'Let the jobs finish, then reset the card.',
            self::RecoverImex => 'Recover the IMEX domain, which shares memory between machines.',
            self::Service => 'Have the card serviced, or write its firmware anew.',
            self::Unknown => 'A saved machine does not say, or has a word of a later release.',
        };
    }
}
