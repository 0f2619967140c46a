<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

/**
 * The reservations on a saved or simulated machine, which nothing outside this process sees.
 *
 * @internal
 */
final class MemoryLedger implements Ledger
{
    /** @var array<int, Entry> */
    private array $entries = [];

    public function read(): array
    {
        return array_values($this->entries);
    }

    public function hold(Entry $entry): \Closure
    {
        $this->entries[spl_object_id($entry)] = $entry;
        return function () use ($entry): void {
            unset($this->entries[spl_object_id($entry)]);
        };
    }
}
