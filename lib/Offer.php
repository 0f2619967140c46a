<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Jobs\Host;
use OpenCL\Jobs\Request;
use OpenCL\Jobs\Slot;

/**
 * A card, or one of its partitions, and what its own figures say about giving it to a job.
 *
 * @internal
 */
final class Offer
{
    /** With one of these reasons, no job that this process starts can open the card. */
    private const UNREACHABLE = [Reason::PassedThrough, Reason::NoKernelDriver, Reason::NotAssigned];

    /** An idle card shows a few MiB as used, and a process that holds a context more than this. */
    private const LEAST_CONTEXT_BYTES = 64 << 20;

    /**
     * @param list<int> $parts as VisibleDevices counts them
     * @param string|null $refusal why the job cannot have it, whatever its figures are
     */
    private function __construct(
        public readonly Card $card,
        public readonly ?Partition $partition = null,
        public readonly array $parts = [],
        private readonly ?string $refusal = null,
    ) {
    }

    public static function isReachable(Card $card): bool
    {
        return $card->assigned !== false && !in_array($card->status->reason, self::UNREACHABLE, true);
    }

    /** @return non-empty-list<self> */
    public static function of(Card $card, Request $request, VisibleDevices $visible): array
    {
        $partitions = VisibleDevices::partitions($card);
        $isMig = $card->hardware->partitionMode === 'MIG'
            || in_array(PartitionKind::Mig, array_column($partitions, 'kind'), true);
        $parts = self::isReachable($card) ? $visible->parts($card) : [];
        $refusal = match (true) {
            !$request->accepts($card->specs->vendor, $card->specs->architecture) => 'it is of another kind',
            !self::isReachable($card) => 'this process cannot open it',
            $parts === [] => 'an inherited variable hides it',
            $visible->isUnmentioned($card) && !$request->isSpecific() => 'the inherited variables name another vendor',
            $card->status->computeMode === ComputeMode::Prohibited => 'its compute mode prohibits jobs',
            $isMig && $request->cards > 1 => 'MIG splits it, and a job can use only one instance',
            $isMig && $partitions === [] && $card->environment === [] => 'MIG is on, and it has no instance',
            default => null,
        };
        // A container that has one of AMD's partitions sees no other, and must not reserve the whole card.
        $isWhole = !$isMig && count($parts) === count($partitions) && count($parts) > 1;
        return $refusal !== null || $partitions === [] || $isWhole
            ? [new self($card, parts: $parts, refusal: $refusal)]
            : array_map(static fn (int $part): self => new self($card, $partitions[$part], [$part]), $parts);
    }

    /** @param bool $isConfined whether a job can be kept to it */
    public function slot(Request $request, bool $isConfined, ?Host $host): Slot
    {
        [$card, $partition, $status] = [$this->card, $this->partition, $this->card->status];
        [$total, $free] = $this->refusal === null ? $this->memory($request, $host) : [null, null];
        $isExclusive = $status->computeMode === ComputeMode::Exclusive;
        // A file of release 1.0.0 has states, but no verdict.
        $isDown = $status->health === Health::Critical
            || in_array($status->state, [State::Lost, State::Unresponsive], true);
        $name = $partition === null ? '' : '/' . ($partition->uuid ?? $partition->name ?? $this->parts[0]);
        $loads = [$status->utilization, $status->encoderUtilization, $status->decoderUtilization];
        return new Slot(
            $card->id . $name,
            implode("\n", [$card->specs->vendor, $card->specs->name, $card->hardware->pciId, count($this->parts)]),
            $this->refusal ?? match (true) {
                $total !== null && $total < $request->memory => 'it has ' . Slot::size($total) . ' in all',
                // What is unknown of a card that does not answer can be known later.
                $isDown || $status->reason === Reason::NotSampled => null,
                $total === null && $request->memory > 0 => 'its memory is unknown',
                default => $isConfined ? null : 'no variable can confine a job to it',
            },
            match (true) {
                $isDown => 'it is ' . ($status->state === State::Ok ? 'critical' : $status->state->value),
                !$isConfined => 'it has not been read yet',
                default => $isExclusive && $this->isInUse() ? 'it is in exclusive mode, and a process has it' : null,
            },
            $free,
            $this->isInUse(),
            $isExclusive,
            $card->specs->unifiedMemory === true,
            $status->health === Health::Warning,
            $partition->utilization ?? ($status->utilization === null ? INF : (float) max($loads)),
            $status->temperature,
        );
    }

    /** @return array{int|float|null, int|float|null} the most that a job can have, and what it can have now */
    private function memory(Request $request, ?Host $host): array
    {
        [$card, $partition, $status] = [$this->card, $this->partition, $this->card->status];
        if ($partition !== null) {
            $free = $partition->memory === null ? null : $partition->memory - ($partition->memoryUsed ?? 0);
            return [$partition->memory, $partition->memoryFree ?? $free];
        }
        // The driver keeps some of the total for itself.
        $free = $status->availableMemory();
        $total = $free !== null && $status->memoryUsed !== null ? $free + $status->memoryUsed : $status->memoryTotal;
        $total ??= $card->specs->memory ?? $free;
        if ($free === null && $card->specs->unifiedMemory === true) {
            [$all, $available] = $host?->memory() ?? [null, null];
            $total ??= $all;
            $free = $available === null ? null : min($available, $total);
        }
        if ($total === null && $request->memory > 0) {
            $total = max([null, ...array_column(array_column($card->devices(), 'specs'), 'memory')]);
        }
        // Where the driver tells no more, as Intel's or a sleeping card's, all is free that is not known to be used.
        $used = $status->memoryUsed ?? array_sum(array_column($status->processes ?? [], 'memoryUsed'));
        $free ??= $total === null ? null : $total - $used;
        $tiles = $card->partitions === [] ? max($card->hardware->tiles ?? 1, 1) : count($this->parts);
        $share = static fn (int|float|null $bytes, int $parts) => $bytes === null ? null : $bytes * $parts / $tiles;
        return [$share($total, count($this->parts)), $share($free, count($this->parts))];
    }

    private function isInUse(): bool
    {
        $holder = $this->partition ?? $this->card->status;
        return (bool) $holder->processes || $holder->memoryUsed >= self::LEAST_CONTEXT_BYTES;
    }
}
