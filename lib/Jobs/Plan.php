<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

/**
 * Which slots a request can have at one moment, and why not the others.
 *
 * @internal
 */
final class Plan
{
    /** @var list<Slot> those that fit, the best first */
    public readonly array $fitting;
    /** @var list<Slot> as many of one model as were asked for, or none */
    public readonly array $chosen;
    /** @var list<Slot> those that are worth waiting for */
    public readonly array $possible;
    /** @var array<string, string> by slot, why none was chosen */
    public readonly array $reasons;

    /** @param list<Slot> $slots */
    public function __construct(array $slots, private readonly Request $request, public readonly Claims $claims)
    {
        $obstacles = array_map(fn (Slot $slot): ?string => $slot->ruledOut ?? $this->obstacle($slot), $slots);
        $ranks = array_map($this->rank(...), array_diff_key($slots, array_filter($obstacles)));
        asort($ranks);
        $this->fitting = array_map(static fn (int $position): Slot => $slots[$position], array_keys($ranks));
        $this->chosen = array_slice($this->models($this->fitting)[0] ?? [], 0, $request->cards);
        $isPossible = static fn (Slot $slot): bool => $slot->ruledOut === null;
        $this->possible = array_merge(...$this->models(array_filter($slots, $isPossible)));
        $explain = static fn (?string $reason): string => $reason ?? 'it fits, but too few of its model do';
        $this->reasons = array_combine(array_column($slots, 'key'), array_map($explain, $obstacles));
    }

    /** The reservation of the chosen slots. */
    public function entry(): Entry
    {
        $slots = [];
        foreach ($this->chosen as $slot) {
            $slots[$slot->key] = $this->request->isShared ? $this->available($slot) + $this->reserved($slot) : null;
        }
        $memory = $this->request->isShared ? $this->request->memory : null;
        return new Entry($slots, microtime(true), memory: $memory, pid: getmypid() ?: null);
    }

    /** Whether a refusal, or the room that a first sharer notes for all, rests on use that no reservation explains. */
    public function restsOnUnreservedUse(): bool
    {
        $isUnexplained = fn (Slot $slot): bool => $slot->isInUse && $this->claims->holders($slot->key) === [];
        return ($this->chosen === [] || $this->request->isShared)
            && array_filter($this->chosen ?: $this->possible, $isUnexplained) !== [];
    }

    private function obstacle(Slot $slot): ?string
    {
        $holders = $this->claims->holders($slot->key);
        $canShare = $this->request->isShared && !$slot->isExclusive
            && !in_array(null, array_column($holders, 'memory'), true);
        $available = $this->available($slot);
        return match (true) {
            $holders !== [] && !$canShare => 'it is reserved',
            $slot->obstacle !== null => $slot->obstacle,
            $available < $this->request->memory => 'it has ' . Slot::size(max(0, $available))
                . ($holders === [] ? ' free' : ' that is neither used nor reserved'),
            $this->claims->waiters($slot->key) !== [] => 'an earlier job waits for it',
            default => null,
        };
    }

    /** @return list<bool|int|float|null> the less the better, and the most important first */
    private function rank(Slot $slot): array
    {
        // A new job takes seconds to show as load, so its reservation counts before the load.
        $use = [count($this->claims->holders($slot->key)), $slot->load, -$this->available($slot)];
        return [$slot->isIntegrated, $slot->hasWarning, ...$use, $slot->temperature ?? 0];
    }

    /**
     * The bytes that are neither used nor reserved. A driver does not tell whose memory is whose. So each sharer notes
     * how much all sharers have between them, and what they go on to allocate is not taken off a second time.
     */
    private function available(Slot $slot): int|float
    {
        $holders = $this->claims->holders($slot->key);
        $free = $slot->free ?? 0;
        $room = $holders === [] ? $free : max($free, end($holders)->slots[$slot->key] ?? 0);
        return min($free, $room - $this->reserved($slot));
    }

    private function reserved(Slot $slot): int|float
    {
        return array_sum(array_column($this->claims->holders($slot->key), 'memory'));
    }

    /**
     * @param array<Slot> $slots
     * @return list<list<Slot>> those of each model of which there are enough, in the order of each model's first
     */
    private function models(array $slots): array
    {
        $models = [];
        foreach ($slots as $slot) {
            $models[$slot->model][] = $slot;
        }
        return array_values(array_filter($models, fn (array $same): bool => count($same) >= $this->request->cards));
    }
}
