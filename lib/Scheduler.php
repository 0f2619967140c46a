<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;
use OpenCL\Exception\CannotReserve;
use OpenCL\Jobs\Claims;
use OpenCL\Jobs\Entry;
use OpenCL\Jobs\FolderLedger;
use OpenCL\Jobs\Host;
use OpenCL\Jobs\Ledger;
use OpenCL\Jobs\MemoryLedger;
use OpenCL\Jobs\Plan;
use OpenCL\Jobs\Request;
use OpenCL\Jobs\Waiter;

/**
 * Picks and reserves a machine's cards. A machine hands its scheduler on to those that are made from it.
 *
 * @internal
 */
final class Scheduler
{
    /** Each failed attempt means that another process added an entry, so this many mean that something is amiss. */
    private const MAX_ATTEMPTS = 1000;

    /** @param Host|null $host null for a machine that is not the one on which this process runs */
    private function __construct(private readonly ?Ledger $ledger, private readonly ?Host $host = null)
    {
    }

    public static function local(): self
    {
        return new self(new FolderLedger(), new Host());
    }

    public static function inMemory(): self
    {
        return new self(new MemoryLedger());
    }

    public static function remote(): self
    {
        return new self(null);
    }

    public function isInMemory(): bool
    {
        return $this->ledger instanceof MemoryLedger;
    }

    /** @return list<Card> the best first */
    public function candidates(Machine $machine, Request $request, ?int $limit = null): array
    {
        if (!($request->memory >= 0)) {
            throw new \ValueError('minFreeMemory must be a number of bytes, 0 or more');
        }
        $offers = $this->offers($machine, $request);
        return array_map($offers->card(...), array_slice($this->plan($offers, $request)->fitting, 0, $limit));
    }

    /**
     * @param float $wait in seconds
     * @param (\Closure(Plan): void)|null $onRefusal is told each time that nothing fits
     */
    public function reserve(Machine $machine, Request $request, float $wait, ?\Closure $onRefusal = null): ?Reservation
    {
        $fault = match (true) {
            !($request->memory >= 0) => 'memory must be a number of bytes, 0 or more',
            $request->isShared && $request->memory < 1 => 'A shared reservation needs its memory',
            $request->cards < 1 => 'cards must be 1 or more',
            default => $wait >= 0 ? null : 'wait must be a number of seconds, 0 or more',
        };
        if ($fault !== null) {
            throw new \ValueError($fault);
        }
        $ledger = $this->ledger ?? throw new CannotReserve('Only a process on that server can reserve its cards');
        // Nothing could end a reservation in memory while this process waits.
        $waiter = $ledger instanceof FolderLedger && $wait > 0 ? new Waiter($ledger, $wait) : null;
        try {
            do {
                $offers = $this->offers($machine, $request);
                $plan = $this->plan($offers, $request, $waiter);
                // The shared sample may still show a job that has just ended. A waiter will see the next one.
                if ($this->host !== null && ($plan->chosen !== [] || !$waiter) && $plan->restsOnUnreservedUse()) {
                    $offers = new Offers(self::resampled($machine, $offers->cards), $request, $this->host);
                    $plan = $this->plan($offers, $request, $waiter);
                }
                for ($attempt = 0; $plan->chosen !== []; $attempt++) {
                    $end = $ledger->hold($plan->entry());
                    if ($end !== null) {
                        $cards = array_map($offers->card(...), $plan->chosen);
                        return new Reservation($cards, $offers->environment($plan->chosen), $end);
                    }
                    if ($attempt === self::MAX_ATTEMPTS) {
                        throw new CannotReserve('The files in the folder of reservations change without pause');
                    }
                    $plan = $this->plan($offers, $request, $waiter);
                }
                $onRefusal?->__invoke($plan);
            } while ($waiter?->wait($plan, $request->cards));
            return null;
        } finally {
            $waiter?->leave();
        }
    }

    /** @return array<string, string> by card or partition, why pick() does not give it */
    public function reasons(Machine $machine, Request $request): array
    {
        return $this->plan($this->offers($machine, $request), $request)->reasons;
    }

    /** @return array<string, list<ReservationInfo>>|null by card id, the oldest first; null where they cannot be read */
    public function reservations(): ?array
    {
        try {
            $entries = array_filter($this->ledger?->read() ?? [], static fn (Entry $entry): bool => !$entry->isWaiting);
        } catch (CannotReserve) {
            return null;
        }
        usort($entries, static fn (Entry $a, Entry $b): int => $a->since <=> $b->since);
        $byCard = [];
        foreach ($entries as $entry) {
            $values = ['memory' => $entry->memory, 'since' => $entry->since] + ($this->host?->holder($entry) ?? []);
            foreach (array_keys($entry->slots) as $slot) {
                [$id, $partition] = explode('/', "$slot", 2) + [1 => null];
                $byCard[$id][] = new ReservationInfo(new Record(['partition' => $partition] + $values));
            }
        }
        return $byCard;
    }

    private function offers(Machine $machine, Request $request): Offers
    {
        // A worker can keep one machine for hours. The demo keeps its time, so that a test can rely on it.
        return new Offers(($machine->isSimulated ? $machine : $machine->refresh())->cards(), $request, $this->host);
    }

    /**
     * @param list<Card> $cards
     * @return list<Card> the same from a new sample, but for those whose memory only the monitor can read
     */
    private static function resampled(Machine $machine, array $cards): array
    {
        $usual = function_exists('ini_set') ? ini_set('opencl.status_max_age', '0') : false;
        try {
            $isRead = static fn (Card $card): bool => $card->status->memoryUsed !== null;
            $new = array_column(array_filter($machine->refresh()->cards(), $isRead), null, 'id');
            return array_map(static fn (Card $card): Card => $new[$card->id] ?? $card, $cards);
        } finally {
            $usual === false || ini_set('opencl.status_max_age', $usual);
        }
    }

    private function plan(Offers $offers, Request $request, ?Waiter $waiter = null): Plan
    {
        $entries = [...$offers->savedReservations(), ...$this->ledger?->read() ?? []];
        return new Plan($offers->slots, $request, new Claims($entries, $waiter->since ?? INF));
    }
}
