<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Card;
use OpenCL\Machine;
use OpenCL\Source\RemoteAnswer;

/** ?api=machine&part=…, which Machine::remote() reads. */
final class RemoteApi
{
    /** @return array<string, mixed> */
    public static function part(Machine $machine, Query $query): array
    {
        $part = $query->choice('part', array_keys(RemoteAnswer::PARTS));
        $content = match ($part) {
            // A widget and a verdict need only this part, which loads no OpenCL driver.
            'cards' => [
                'cards' => array_map(static fn (Card $card): array => $card->withoutDevices(), $machine->cards()),
                'findings' => $machine->findings(devices: false),
                'sampling' => $machine->sampling(),
            ],
            'devices' => $machine->snapshot(status: false)->jsonSerialize(),
            'inventory' => $machine->jsonSerialize(),
            'findings' => ['findings' => $machine->findings()],
            'history' => ['history' => (object) $machine->history(max(1, (int) $query->text('seconds')))],
            'events' => ['events' => $machine->events()],
        };
        return $machine->header() + ['saved' => $machine->isSaved, 'now' => microtime(true)] + $content;
    }
}
