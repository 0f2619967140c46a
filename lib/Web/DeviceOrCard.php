<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Card;
use OpenCL\Device;
use OpenCL\Format\SpecsText;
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
        public readonly bool $isReference = false,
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

    /** @return list<self> the demo's well-known models, for a machine that has nothing else to compare with */
    public static function references(): array
    {
        return array_map(
            static fn (Card $card): self => new self("reference-$card->id", $card->specs, null, null, true),
            Machine::demo()->cards(),
        );
    }

    /** A reference stands for a model, so it has nothing that is one card's own. */
    public function spec(string $key): mixed
    {
        return $this->isReference && in_array($key, ['pci_address', 'uuid'], true) ? null : $this->specs->get($key);
    }

    /** Says whose figure it is, where this driver's is not the card's. */
    public function driversFigure(string $key): ?string
    {
        $cards = $this->card === null ? null : self::otherFigure($this->card->specs, $this->specs, $key);
        return $cards === null ? null : "by this driver; the card has $cards";
    }

    /** The same for the card's figure, where one of its drivers gives another. */
    public static function cardsFigure(Card $card, string $key): ?string
    {
        $others = [];
        foreach ($card->devices() as $device) {
            $figure = self::otherFigure($device->specs, $card->specs, $key);
            $others[] = $figure === null ? null : ($device->platform->name ?? $device->id) . " gives $figure";
        }
        return array_filter($others) === [] ? null : "the card's; " . implode(', ', array_filter($others));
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

    private static function otherFigure(Specs $other, Specs $shown, string $key): ?string
    {
        [$figure, $shownFigure] = [$other->get($key), $shown->get($key)];
        $text = is_int($figure) || is_float($figure) ? SpecsText::format($key, $figure) : null;
        $differs = $key !== 'classes' && $shownFigure !== null && $text !== SpecsText::format($key, $shownFigure);
        return $differs ? $text : null;
    }
}
