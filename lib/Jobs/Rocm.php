<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

/**
 * AMD's runtime. ROCr filters KFD's nodes (amd_filter_device.cpp), and then HIP or OpenCL counts among those that are
 * left (rocdevice.cpp).
 *
 * @internal
 */
final class Rocm extends Runtime
{
    protected const VARIABLE = 'ROCR_VISIBLE_DEVICES';

    /** The first of these that is not empty counts. The last is OpenCL's. */
    private const ORDINALS = ['HIP_VISIBLE_DEVICES', Cuda::VARIABLE, 'GPU_DEVICE_ORDINAL'];

    /** @var array<string, int>|null */
    private ?array $firstNumbers = null;
    private bool $hasPartitions = false;

    public function visible(): ?array
    {
        $ordinals = array_map(fn (string $name): string => $this->inherited[$name] ?? '', self::ORDINALS);
        $lists = [$this->inherited[self::VARIABLE] ?? null, array_values(array_diff($ordinals, ['']))[0] ?? null];
        $devices = $this->nodes();
        foreach (array_filter($lists, is_string(...)) as $list) {
            $uuids = array_map(static fn (array $device): string => self::name($device) ?? '', $devices);
            $devices = self::listed($list, $devices, array_combine($uuids, $devices));
        }
        return $lists === [null, null] ? null : $devices;
    }

    public function environment(array $devices): array
    {
        $names = self::join(array_map(self::name(...), $devices));
        $this->firstNumbers ??= $this->firstNumbers();
        $numbers = [];
        foreach ($devices as [$gpu, $part]) {
            $numbers[] = isset($this->firstNumbers[$gpu->id]) ? $this->firstNumbers[$gpu->id] + $part : null;
        }
        // The monitor also lists the partitions that this process cannot open, which ROCr does not count.
        $list = $this->hasPartitions ? $names ?? self::join($numbers) : self::join($numbers) ?? $names;
        // Ray wants HIP's variable beside ROCr's. It and vLLM want CUDA's to say the same, if that is set.
        $ordinals = [self::ORDINALS[0], ...array_intersect(self::ORDINALS, array_keys($this->inherited))];
        $all = implode(',', array_keys($devices));
        return $list === null ? [] : [self::VARIABLE => $list] + array_fill_keys($ordinals, $all);
    }

    /** @return array<string, int> by card id, the number of its first device; none unless all are certain */
    private function firstNumbers(): array
    {
        $numbers = [];
        foreach ($this->nodes() as $number => [$gpu, $part]) {
            if ($gpu->index === null || !$gpu->isCertain) {
                return [];
            }
            $numbers[$gpu->id] ??= $number;
            $this->hasPartitions = $this->hasPartitions || $part > 0;
        }
        return count($numbers) === count($this->gpus) ? $numbers : [];
    }

    /** @return list<array{Gpu, int}> in KFD's order, which need not be that of the bus */
    private function nodes(): array
    {
        $gpus = array_filter($this->gpus, static fn (Gpu $gpu): bool => $gpu->index !== null) ?: $this->gpus;
        usort($gpus, static fn (Gpu $a, Gpu $b): int => $a->index <=> $b->index);
        return self::devices($gpus);
    }
}
