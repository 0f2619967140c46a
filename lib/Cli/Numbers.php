<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Card;
use OpenCL\Device;
use OpenCL\Machine;

/** The short numbers that every command shows and takes. A device has its card's, and one without a card follows. */
final class Numbers
{
    /** @return array<int, Card> by number */
    public static function cards(Machine $machine): array
    {
        // `status` loads no driver. So cards that only OpenCL shows come last, where they shift no other's number.
        $cards = $machine->cards();
        $onBus = array_filter($cards, static fn (Card $card): bool => $card->hardware->pciId !== null);
        return [...$onBus, ...array_diff_key($cards, $onBus)];
    }

    /** @return list<array{int, Device}> each with its number, ascending */
    public static function devices(Machine $machine): array
    {
        $ofCards = array_flip(array_column(self::cards($machine), 'id'));
        $next = count($ofCards);
        $devices = [];
        foreach ($machine->devices() as $device) {
            $devices[] = [$ofCards["$device->cardId"] ?? $next++, $device];
        }
        usort($devices, static fn (array $a, array $b): int => $a[0] <=> $b[0]);
        return $devices;
    }
}
