<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

/**
 * What a job needs.
 *
 * @internal
 */
final class Request
{
    /**
     * @param int|float $memory in bytes, on each card
     * @param bool $mustConfine false also takes a card to which no variable can keep the job
     */
    public function __construct(
        public readonly int|float $memory = 0,
        public readonly int $cards = 1,
        public readonly bool $isShared = false,
        public readonly ?string $vendor = null,
        public readonly ?string $architecture = null,
        public readonly bool $mustConfine = true,
    ) {
    }

    /** Whether a vendor or an architecture is asked for. */
    public function isSpecific(): bool
    {
        return $this->vendor !== null || $this->architecture !== null;
    }

    public function accepts(?string $vendor, ?string $architecture): bool
    {
        return self::matches($this->vendor, $vendor) && self::matches($this->architecture, $architecture);
    }

    private static function matches(?string $wanted, ?string $actual): bool
    {
        $fold = static fn (string $text): string => strtolower(str_replace(' ', '', trim($text)));
        return $wanted === null || ($actual !== null && $fold($wanted) === $fold($actual));
    }
}
