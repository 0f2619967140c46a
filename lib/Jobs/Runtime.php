<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

/**
 * The rules by which a vendor's runtime reads the variables that confine a process to some of its devices.
 *
 * @internal
 * @phpstan-type Device array{Gpu, int}
 */
abstract class Runtime
{
    /** @var string the variable in which a source names a card */
    protected const VARIABLE = '';

    /**
     * @param non-empty-list<Gpu> $gpus the vendor's cards that this process can open, in the order of the bus
     * @param array<string, string> $inherited this process's variables
     */
    final public function __construct(protected readonly array $gpus, protected readonly array $inherited)
    {
    }

    /** @return list<Device>|null those that the inherited variables leave, or null where none of them is set */
    abstract public function visible(): ?array;

    /**
     * @param non-empty-list<Device> $devices
     * @return array<string, string> what confines a job to them whatever it inherits; empty where nothing is certain to
     */
    abstract public function environment(array $devices): array;

    /**
     * @param list<Gpu> $gpus
     * @return list<Device>
     */
    protected static function devices(array $gpus): array
    {
        return array_merge(...array_map(static fn (Gpu $gpu): array => $gpu->devices(), $gpus));
    }

    /** @param array{Gpu, int} $device */
    protected static function name(array $device): ?string
    {
        [$gpu, $part] = $device;
        return ($gpu->parts[$part] ?? $gpu->environment)[static::VARIABLE] ?? null;
    }

    /**
     * Reads a list of numbers and starts of UUIDs. It ends at an entry that names no device, or several, such as -1.
     *
     * @param list<Device> $numbered
     * @param array<string, Device> $named by UUID
     * @return list<Device>
     */
    protected static function listed(string $list, array $numbered, array $named): array
    {
        $listed = [];
        foreach (array_map(trim(...), explode(',', $list)) as $entry) {
            $isMeant = static fn (int|string $uuid): bool => strlen($entry) > strlen('GPU-')
                && stripos("$uuid", $entry) === 0;
            $found = preg_match('/^\d+$/D', $entry) === 1
                ? array_slice($numbered, (int) $entry, 1)
                : array_values(array_filter($named, $isMeant, ARRAY_FILTER_USE_KEY));
            if (count($found) !== 1 || in_array($found[0], $listed, true)) {
                break;
            }
            $listed[] = $found[0];
        }
        return $listed;
    }

    /**
     * @param array<int|string|false|null> $entries
     * @return string|null null where one of them is missing
     */
    protected static function join(array $entries): ?string
    {
        return in_array(null, $entries, true) || in_array(false, $entries, true) ? null : implode(',', $entries);
    }
}
