<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

/**
 * A request's place in the queue. No later request gets a slot that it waits for, so it cannot starve. It holds nothing
 * meanwhile, so two waiters cannot block each other.
 *
 * @internal
 */
final class Waiter
{
    /** A job's memory shows in the figures for a moment after its end. What stays for longer is someone else's. */
    private const SETTLE_SECONDS = 5;

    /** Between two looks it pauses for a share of the time that it has waited, within these seconds. */
    private const PAUSE_SHARE = 0.01;
    private const SHORTEST_PAUSE = 0.005;
    private const LONGEST_PAUSE = 0.25;

    /** When it joined the queue, as Unix time. */
    public float $since = INF;

    private readonly float $deadline;
    /** @var resource|null */
    private mixed $file = null;
    /** @var list<string> */
    private array $awaited = [];
    /** @var array<string, float> by slot, when it last fitted, or had a reservation whose end could make it fit */
    private array $promisingAt = [];

    public function __construct(private readonly FolderLedger $ledger, float $seconds)
    {
        $this->deadline = self::now() + $seconds;
    }

    /** Waits until it is worth looking at the cards again. False where time is up, or waiting cannot help. */
    public function wait(Plan $plan, int $cards): bool
    {
        if ($plan->possible === [] || self::now() >= $this->deadline) {
            return false;
        }
        $this->await($this->promising($plan, $cards));
        // Behind another it watches only that one's file, so that a long queue costs little.
        $blocker = $this->blocker($plan->claims);
        do {
            $this->pause();
        } while ($blocker !== null && self::now() < $this->deadline && $this->ledger->stillWaits($blocker));
        // It has not looked at the cards meanwhile.
        $this->promisingAt = $blocker === null ? $this->promisingAt : [];
        return true;
    }

    public function leave(): void
    {
        if ($this->file !== null) {
            FolderLedger::end($this->file);
        }
    }

    /** @return list<string> without the slots that a fault or an unreserved job keeps from it, which others may have */
    private function promising(Plan $plan, int $cards): array
    {
        $models = [];
        foreach ($plan->possible as $slot) {
            $isClaimed = $plan->claims->holders($slot->key) !== [] || $plan->claims->waiters($slot->key) !== [];
            if ($isClaimed || in_array($slot, $plan->fitting, true) || !isset($this->promisingAt[$slot->key])) {
                $this->promisingAt[$slot->key] = self::now();
            }
            if (self::now() - $this->promisingAt[$slot->key] < self::SETTLE_SECONDS) {
                $models[$slot->model][] = $slot->key;
            }
        }
        return array_merge(...array_values(array_filter($models, static fn ($keys): bool => count($keys) >= $cards)));
    }

    /** @param list<string> $slots */
    private function await(array $slots): void
    {
        if ($this->file === null || $slots !== $this->awaited) {
            $this->since = $this->file === null ? microtime(true) : $this->since;
            $file = $this->ledger->enqueue(new Entry(array_fill_keys($slots, null), $this->since, isWaiting: true));
            $this->leave();
            [$this->file, $this->awaited] = [$file, $slots];
        }
    }

    /** The last of the earlier waiters that wait for all of its slots. */
    private function blocker(Claims $claims): ?Entry
    {
        $earlier = $this->awaited === [] ? [] : $claims->waiters($this->awaited[0]);
        foreach (array_reverse($earlier) as $entry) {
            if (array_diff($this->awaited, array_keys($entry->slots)) === []) {
                return $entry;
            }
        }
        return null;
    }

    private function pause(): void
    {
        $share = self::PAUSE_SHARE * (microtime(true) - $this->since);
        $pause = max(self::SHORTEST_PAUSE, min($share, self::LONGEST_PAUSE));
        usleep((int) (1e6 * max(0, min($pause, $this->deadline - self::now()))));
        if ($this->file !== null) {
            FolderLedger::renew($this->file);
        }
    }

    private static function now(): float
    {
        return hrtime(true) / 1e9;
    }
}
