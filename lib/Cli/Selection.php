<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Card;
use OpenCL\Device;
use OpenCL\Machine;
use OpenCL\Specs;

/** The devices or cards that a DEVICE or CARD argument means. Without one, it means them all. */
final class Selection
{
    public const DEVICE_HELP = "DEVICE is a number from `php-opencl list` or `status`, an id, a PCI address, a UUID,\n"
        . 'a kind (gpu, cpu, accelerator, custom), or part of a name.';
    public const CARD_HELP = 'CARD is a number from `php-opencl status`, an id, a PCI address, a UUID or a name.';

    private readonly ?string $wanted;

    public function __construct(private readonly Machine $machine, private readonly ?string $argument)
    {
        $this->wanted = $argument === null ? null : self::fold($argument);
        if ($this->wanted === '') {
            throw new UsageError('the argument that names a device or a card is empty');
        }
    }

    /** @return array<int, Card> by number */
    public function cards(): array
    {
        $cards = Numbers::cards($this->machine);
        $describe = static fn (int $number, Card $card): array => [$number, [$card->id], $card->specs, null];
        return array_intersect_key($cards, $this->matching(array_map($describe, array_keys($cards), $cards)));
    }

    /** @return list<array{int, Device}> each with its number */
    public function devices(): array
    {
        $devices = Numbers::devices($this->machine);
        $descriptions = [];
        foreach ($devices as [$number, $device]) {
            $descriptions[] = [$number, [$device->id, $device->cardId], $device->specs, $device->name];
        }
        return array_values(array_intersect_key($devices, $this->matching($descriptions)));
    }

    /** @return non-empty-array<int, Card> */
    public function requireCards(): array
    {
        return $this->cards() ?: throw new Failure(
            $this->argument === null
                ? 'no card was found; `php-opencl doctor` says why'
                : "no card matches \"$this->argument\"; `php-opencl status` shows them all",
        );
    }

    /** @return non-empty-list<array{int, Device}> */
    public function requireDevices(): array
    {
        return $this->devices() ?: throw new Failure(
            $this->machine->devices() === []
                ? 'no OpenCL device was found; `php-opencl doctor` says why'
                : "no device matches \"$this->argument\"; `php-opencl list` shows them all",
        );
    }

    /**
     * @param list<array{int, list<?string>, Specs, ?string}> $entries each one's number, ids, specs and other name
     * @return array<int, mixed> those that match, under their keys
     */
    private function matching(array $entries): array
    {
        $wanted = $this->wanted;
        if ($wanted === null) {
            return $entries;
        }
        // "3" must never come to mean an RTX 3090 because the fourth card is gone; "3090" may.
        $highest = max([0, ...array_column($entries, 0)]);
        if (preg_match('/^\d+$/', $wanted) === 1 && (strlen($wanted) <= 2 || (int) $wanted <= $highest)) {
            return array_filter($entries, static fn (array $entry): bool => $entry[0] === (int) $wanted);
        }
        $labelled = $named = [];
        foreach ($entries as $key => [, $ids, $specs, $name]) {
            $names = self::fold("$specs->vendor $specs->name") . "\n" . self::fold($name);
            $labelled[$key] = in_array($wanted, self::labels($ids, $specs), true);
            $named[$key] = str_contains($names, $wanted);
        }
        return array_filter($labelled) ?: array_filter($named);
    }

    /**
     * @param list<?string> $ids
     * @return list<string>
     */
    private static function labels(array $ids, Specs $specs): array
    {
        $withoutDomain = substr($specs->pciAddress ?? '', -strlen('00:00.0'));
        $labels = [...$ids, $specs->kind?->value, $specs->uuid, "GPU-$specs->uuid", $specs->pciAddress, $withoutDomain];
        return array_map(self::fold(...), $labels);
    }

    private static function fold(?string $text): string
    {
        return strtolower(trim((string) preg_replace('/[ \t\r\n]+/', ' ', (string) $text)));
    }
}
