<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Jobs\Cuda;
use OpenCL\Jobs\Gpu;
use OpenCL\Jobs\LevelZero;
use OpenCL\Jobs\Rocm;
use OpenCL\Jobs\Runtime;

/**
 * Which of a machine's cards the inherited variables leave to this process, and which variables confine a job to some.
 *
 * @internal
 */
final class VisibleDevices
{
    /** @var array<string, Gpu> by card id */
    private array $gpus = [];
    /** @var array<string, Runtime> by vendor */
    private array $runtimes = [];
    /** @var array<string, array<string, list<int>>> for each vendor whose variables are set, each card's parts */
    private array $visible = [];

    /**
     * @param array<Card> $cards those that this process can open
     * @param array<string, string> $inherited
     */
    public function __construct(array $cards, array $inherited)
    {
        $byVendor = [];
        foreach ($cards as $card) {
            $byVendor[$card->specs->vendor ?? ''][] = $this->gpus[$card->id] = self::gpu($card);
        }
        foreach ($byVendor as $vendor => $gpus) {
            // HIP also reads CUDA's variable, but beside NVIDIA's cards that is meant for those.
            $isForNvidia = $vendor === 'AMD' && isset($byVendor['NVIDIA'], $inherited[Cuda::VARIABLE]);
            $runtime = match ($vendor) {
                'NVIDIA' => new Cuda($gpus, $inherited),
                'AMD' => new Rocm($gpus, ($isForNvidia ? [Cuda::VARIABLE => ''] : []) + $inherited),
                'Intel' => new LevelZero($gpus, $inherited),
                default => null,
            };
            if ($runtime === null) {
                continue;
            }
            $this->runtimes[$vendor] = $runtime;
            $devices = $runtime->visible();
            $this->visible += $devices === null ? [] : [$vendor => []];
            foreach ($devices ?? [] as [$gpu, $part]) {
                $this->visible[$vendor][$gpu->id][] = $part;
            }
        }
    }

    /** @return list<Partition> the card's MIG instances or compute partitions, which are its parts */
    public static function partitions(Card $card): array
    {
        $isDevice = static fn (Partition $partition): bool => $partition->kind !== PartitionKind::Sriov;
        return array_values(array_filter($card->partitions, $isDevice));
    }

    /** @return list<int> the card's parts that are not hidden; an undivided card is its part 0 */
    public function parts(Card $card): array
    {
        $visible = $this->visible[$card->specs->vendor ?? ''] ?? null;
        return $visible === null ? array_column($this->gpus[$card->id]->devices(), 1) : $visible[$card->id] ?? [];
    }

    /** Whether the process was confined to cards of other vendors, with no word about this one's. */
    public function isUnmentioned(Card $card): bool
    {
        return $this->visible !== [] && !isset($this->visible[$card->specs->vendor ?? '']);
    }

    /**
     * @param list<array{Card, list<int>}> $choice cards of one vendor, each with some of its parts
     * @return array<string, string> empty where no variable is certain to confine a job to them
     */
    public function environment(array $choice): array
    {
        $devices = [];
        foreach ($choice as [$card, $parts]) {
            array_push($devices, ...array_map(fn (int $part): array => [$this->gpus[$card->id], $part], $parts));
        }
        $first = $choice[0][0];
        $runtime = $this->runtimes[$first->specs->vendor ?? ''] ?? null;
        $isWhole = count($choice) === 1 && count($devices) === count($this->gpus[$first->id]->devices());
        return ($devices === [] ? [] : $runtime?->environment($devices)) ?: ($isWhole ? $first->environment : []);
    }

    private static function gpu(Card $card): Gpu
    {
        $partitions = self::partitions($card);
        return new Gpu(
            $card->id,
            $card->environment,
            array_column($partitions, 'environment') ?: array_fill(0, max(0, min($card->hardware->tiles ?? 0, 4)), []),
            $card->specs->uuid,
            $card->hardware->index ?? $card->hardware->kfdNode,
            $card->specs->flops,
            $card->specs->unifiedMemory === true,
            isCertain: count($partitions) === count($card->partitions) && $card->status->health !== Health::Critical
                && in_array($card->status->state, [State::Ok, State::Asleep], true),
        );
    }
}
