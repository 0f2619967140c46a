<?php

// scripts/generate writes this file from src/core/gpu/words/states.def.

declare(strict_types=1);

namespace OpenCL;

/** Whether a card gave figures. */
enum State: string
{
    case Ok = 'ok';
    case Asleep = 'asleep';
    case Unsupported = 'unsupported';
    case Denied = 'denied';
    case Unresponsive = 'unresponsive';
    case Lost = 'lost';
    case Unknown = 'unknown';

    /** @return list<self> the words that this release's extension gives */
    public static function known(): array
    {
        return array_slice(self::cases(), 0, -1);
    }

    public function meaning(): string
    {
        return match ($this) {
            self::Ok => 'The card gave figures.',
            self::Asleep => 'The kernel has suspended the card, and it was left so.',
            self::Unsupported => 'No sensor can be read, through no fault of the card.',
            self::Denied => 'PHP\'s user may not open the card or its files.',
            self::Unresponsive => 'Reading it hung, crashed or failed, or the card is being reset.',
            self::Lost => 'The card has fallen off the bus, was removed or needs a reset.',
            self::Unknown => 'A saved machine does not say, or has a word of a later release.',
        };
    }
}
