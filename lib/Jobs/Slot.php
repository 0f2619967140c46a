<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

/**
 * A card or a partition, as it stands for one request before any reservation is counted.
 *
 * @internal
 */
final class Slot
{
    /**
     * @param string $key as an Entry names it
     * @param string $model equal for slots that one job can use together
     * @param string|null $ruledOut why the request can never have it
     * @param string|null $obstacle why the request cannot have it now
     * @param int|float|null $free in bytes
     * @param bool $isInUse whether a process has memory on it
     * @param bool $isExclusive whether its driver lets only one process use it
     * @param float $load from 0 to 1, or INF where it is unknown
     */
    public function __construct(
        public readonly string $key,
        public readonly string $model,
        public readonly ?string $ruledOut,
        public readonly ?string $obstacle,
        public readonly int|float|null $free,
        public readonly bool $isInUse,
        public readonly bool $isExclusive,
        public readonly bool $isIntegrated,
        public readonly bool $hasWarning,
        public readonly float $load,
        public readonly ?float $temperature,
    ) {
    }

    /** Rounded down, so that what is too little never reads as enough. */
    public static function size(int|float $bytes): string
    {
        return floor($bytes / (1 << 30) * 10) / 10 . ' GiB';
    }
}
