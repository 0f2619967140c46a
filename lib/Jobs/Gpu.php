<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

/**
 * What a vendor's runtime knows of a card when it counts and names its devices.
 *
 * @internal
 */
final class Gpu
{
    /**
     * @param array<string, string> $environment the variables that its source gave it
     * @param list<array<string, string>> $parts those of each MIG instance, compute partition or tile
     * @param int|null $index its number in NVML, or its first node in KFD
     * @param bool $isCertain false where the runtime may skip it, or count virtual functions after it
     */
    public function __construct(
        public readonly string $id,
        public readonly array $environment,
        public readonly array $parts,
        public readonly ?string $uuid,
        public readonly ?int $index,
        public readonly int|float|null $flops,
        public readonly bool $isIntegrated,
        public readonly bool $isCertain,
    ) {
    }

    /** @return non-empty-list<array{self, int}> the card with each part's number; an undivided card is its part 0 */
    public function devices(): array
    {
        return array_map(fn (int $part): array => [$this, $part], array_keys($this->parts ?: [[]]));
    }
}
