<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

/**
 * The entries that stand before a request, by slot: all reservations, and the requests that have waited longer.
 *
 * @internal
 */
final class Claims
{
    /** @var array<string, list<array{string, Entry}>> by card id, each with the slot that it names */
    private array $byCard = [];

    /**
     * @param list<Entry> $entries
     * @param float $since when the request joined the queue
     */
    public function __construct(array $entries, float $since = INF)
    {
        usort($entries, static fn (Entry $a, Entry $b): int => $a->since <=> $b->since);
        foreach ($entries as $entry) {
            foreach ($entry->isWaiting && $entry->since >= $since ? [] : $entry->slots as $slot => $room) {
                $this->byCard[explode('/', "$slot")[0]][] = ["$slot", $entry];
            }
        }
    }

    /** @return list<Entry> the oldest first */
    public function holders(string $slot): array
    {
        return $this->on($slot, isWaiting: false);
    }

    /** @return list<Entry> the oldest first */
    public function waiters(string $slot): array
    {
        return $this->on($slot, isWaiting: true);
    }

    /** @return list<Entry> */
    private function on(string $slot, bool $isWaiting): array
    {
        $card = explode('/', $slot)[0];
        $entries = [];
        foreach ($this->byCard[$card] ?? [] as [$named, $entry]) {
            // A whole card overlaps each of its partitions.
            if ($entry->isWaiting === $isWaiting && ($named === $slot || $named === $card || $slot === $card)) {
                $entries[] = $entry;
            }
        }
        return $entries;
    }
}
