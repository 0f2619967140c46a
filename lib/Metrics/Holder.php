<?php

declare(strict_types=1);

namespace OpenCL\Metrics;

use OpenCL\Card;
use OpenCL\Process;

/** The processes on a card that have the same user, job and pod, and the part of the card that is theirs. */
final class Holder
{
    /** Bounds a card's series. Past it, the smallest holders are added up under one name. */
    public const MAX_PER_CARD = 16;

    private const OTHERS = ['user' => '(others)'];

    /** In bytes. Null, as is the load, where one of the processes does not tell. */
    public int|float|null $memory = 0;
    public ?float $utilization = 0;
    /** The share of the card that it holds. */
    public float $heldShare = 0;
    /** Its share of the card's load and power. */
    public float $workShare = 0;

    /** @param array<string, string|null> $labels */
    private function __construct(public readonly array $labels)
    {
    }

    /** @return list<self> the largest first */
    public static function of(Card $card): array
    {
        $holders = [];
        foreach (self::parts($card) as [$size, $processes]) {
            $equal = array_fill(0, count($processes), 1 / count($processes));
            $held = self::shares(array_column($processes, 'memoryUsed')) ?? $equal;
            $work = self::shares(array_column($processes, 'utilization')) ?? $held;
            foreach ($processes as $index => $process) {
                // Prometheus sets "job" itself, and under Kubernetes also "pod".
                $labels = ['user' => $process->user, 'slurm_job' => $process->job, 'pod_uid' => $process->pod];
                $holder = $holders[implode("\0", $labels)] ??= new self($labels);
                $holder->add($process->memoryUsed, $process->utilization, $size * $held[$index], $size * $work[$index]);
            }
        }
        usort($holders, static fn (self $a, self $b): int => $b->heldShare <=> $a->heldShare);
        if (count($holders) > self::MAX_PER_CARD) {
            $others = new self(self::OTHERS);
            foreach (array_splice($holders, self::MAX_PER_CARD - 1, replacement: [$others]) as $small) {
                $others->add($small->memory, $small->utilization, $small->heldShare, $small->workShare);
            }
        }
        return $holders;
    }

    private function add(int|float|null $memory, ?float $utilization, float $heldShare, float $workShare): void
    {
        $this->memory = $this->memory === null || $memory === null ? null : $this->memory + $memory;
        $this->utilization = $this->utilization === null || $utilization === null
            ? null
            : $this->utilization + $utilization;
        $this->heldShare += $heldShare;
        $this->workShare += $workShare;
    }

    /**
     * The partitions that have processes, or the whole card where a process cannot be placed in one.
     *
     * @return array<array{int|float, non-empty-list<Process>}> each one's share of the card, and its processes
     */
    private static function parts(Card $card): array
    {
        [$processes, $total] = [$card->status->processes ?? [], $card->status->memoryTotal];
        $parts = [];
        foreach ($processes as $process) {
            $memory = $card->partitions[$process->partition ?? -1]->memory ?? null;
            if ($memory === null || $total === null || $total <= 0) {
                return [[1, $processes]];
            }
            $parts[(int) $process->partition] ??= [$memory / $total, []];
            $parts[(int) $process->partition][1][] = $process;
        }
        return $parts;
    }

    /**
     * @param list<int|float|null> $amounts
     * @return list<int|float>|null each one's share of their sum, or null where that is unknown or nothing
     */
    private static function shares(array $amounts): ?array
    {
        $sum = in_array(null, $amounts, true) ? 0 : array_sum($amounts);
        return $sum > 0 ? array_map(static fn ($amount) => $amount / $sum, $amounts) : null;
    }
}
