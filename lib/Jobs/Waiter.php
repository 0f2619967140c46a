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

    /** A waiter looks less often the further back it stands, and the longer the queue has not moved. In seconds. */
    private const PAUSE_FOR_EACH_AHEAD = 0.004;
    private const PAUSE_FOR_EACH_QUIET_SECOND = 0.05;
    private const LONGEST_QUIET_PAUSE = 0.25;
    private const LONGEST_PAUSE = 1;

    /** When it joined the queue, as Unix time. */
    public float $since = INF;

    private readonly float $deadline;
    /** @var resource|null */
    private mixed $file = null;
    /** @var list<string> */
    private array $awaited = [];
    /** @var array<string, float> by slot, when it last fitted, or had a reservation whose end could make it fit */
    private array $promisingAt = [];
    private int $ahead = -1;
    private float $movedAt = 0;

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
        $ahead = $this->ahead($plan->claims);
        do {
            $this->pause($ahead);
            // Behind others it reads only the queue, since without a monitor the cards cost a sample.
            $ahead = $ahead === 0 ? 0 : $this->ahead(new Claims($this->ledger->read(), $this->since));
        } while ($ahead > 0 && self::now() < $this->deadline);
        // What it saw of the cards before it stood behind others is out of date.
        $this->promisingAt = $this->ahead > 0 ? [] : $this->promisingAt;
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

    /** How many wait before it, for the slot where they are fewest. */
    private function ahead(Claims $claims): int
    {
        $counts = array_map(static fn (string $slot): int => count($claims->waiters($slot)), $this->awaited);
        return $counts === [] ? 0 : min($counts);
    }

    private function pause(int $ahead): void
    {
        if ($ahead !== $this->ahead) {
            [$this->ahead, $this->movedAt] = [$ahead, self::now()];
        }
        $quiet = min(self::PAUSE_FOR_EACH_QUIET_SECOND * (self::now() - $this->movedAt), self::LONGEST_QUIET_PAUSE);
        $pause = min(self::PAUSE_FOR_EACH_AHEAD * ($ahead + 1) + $quiet, self::LONGEST_PAUSE);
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
