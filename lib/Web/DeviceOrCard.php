<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Card;
use OpenCL\Device;
use OpenCL\Machine;
use OpenCL\Specs;

/** What an id in an address stands for: an OpenCL device with its card, or a card that no OpenCL driver serves. */
final class DeviceOrCard
{
    private function __construct(
        public readonly string $id,
        public readonly Specs $specs,
        public readonly ?Card $card,
        public readonly ?Device $device,
    ) {
    }

    /** @return list<self> */
    public static function all(Machine $machine): array
    {
        $cards = array_column($machine->cards(), null, 'id');
        $entries = [];
        foreach ($machine->devices() as $device) {
            $entries[] = new self($device->id, $device->specs, $cards[$device->cardId ?? ''] ?? null, $device);
        }
        foreach (array_diff_key($cards, array_column(array_column($entries, 'card'), null, 'id')) as $card) {
            $entries[] = new self($card->id, $card->specs, $card, null);
        }
        return $entries;
    }

    /**
     * A card's id stands for its first device.
     *
     * @param list<self> $entries
     */
    public static function find(array $entries, string $id): ?self
    {
        $id = strtolower($id);
        foreach ($entries as $entry) {
            if (strtolower($entry->id) === $id || strtolower($entry->card->id ?? '') === $id) {
                return $entry;
            }
        }
        return null;
    }
}
