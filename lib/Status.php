<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;

/** One reading of a card. Its figures are the properties of Figures. */
final class Status extends Figures
{
    public readonly State $state;
    /** Null while the state is "ok". */
    public readonly ?Reason $reason;
    public readonly Health $health;
    /** What read the card, such as "nvml" or "amdgpu". */
    public readonly ?string $source;
    /** Unix time. Null only in a machine that was saved without its status. */
    public readonly ?float $sampledAt;
    /** @var list<Process>|null null unless opencl.processes is on and the card tells them */
    public readonly ?array $processes;
    /** False where other users' processes may be missing. */
    public readonly ?bool $processesComplete;

    /** @internal */
    public function __construct(Record $record)
    {
        parent::__construct($record);
        $this->state = $record->word('state', State::tryFrom(...)) ?? State::Unknown;
        $this->reason = $record->word('reason', Reason::tryFrom(...));
        $this->health = $record->word('health', Health::tryFrom(...)) ?? Health::Unknown;
        $this->source = $record->text('source');
        $this->sampledAt = $record->float('sampled_at');
        $this->processes = $record->has('processes')
            ? array_map(static fn (Record $process): Process => new Process($process), $record->records('processes'))
            : null;
        $this->processesComplete = $record->bool('processes_complete');
    }

    /** The driver's own figure, or where it gives none, the total less what is used. */
    public function availableMemory(): int|float|null
    {
        if ($this->memoryFree !== null || $this->memoryTotal === null || $this->memoryUsed === null) {
            return $this->memoryFree;
        }
        return max(0, $this->memoryTotal - $this->memoryUsed);
    }

    /**
     * @internal
     * @return list<Process>|null those on one of the card's partitions; null unless the place of each is known
     */
    public function processesOn(int $partition): ?array
    {
        if ($this->processes === null || in_array(null, array_column($this->processes, 'partition'), true)) {
            return null;
        }
        return array_values(array_filter($this->processes, static fn ($process) => $process->partition === $partition));
    }

    /** False before a card's first sample, and in a machine that was saved without its status or by release 1.0.0. */
    public function hasVerdict(): bool
    {
        $hasNothingToJudge = in_array($this->state, [State::Asleep, State::Unsupported], true);
        return $this->health !== Health::Unknown || ($hasNothingToJudge && $this->reason !== Reason::NotSampled);
    }

    public function jsonSerialize(): array
    {
        return [
            'state' => $this->state,
            'reason' => $this->reason,
            'health' => $this->health,
            'source' => $this->source,
            'sampled_at' => $this->sampledAt,
            ...$this->values(),
            'processes' => $this->processes,
            'processes_complete' => $this->processesComplete,
        ];
    }
}
