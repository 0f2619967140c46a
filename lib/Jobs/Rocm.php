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
        $nodes = $this->nodes();
        $numbers = self::join(array_map(static fn (array $device) => array_search($device, $nodes, true), $devices));
        $isCounted = static fn (Gpu $gpu): bool => $gpu->index !== null && $gpu->isCertain;
        $list = match (true) {
            array_filter($this->gpus, $isCounted) !== $this->gpus => $names,
            // The monitor also lists the partitions that this process cannot open, which ROCr does not count.
            count($nodes) > count($this->gpus) => $names ?? $numbers,
            default => $numbers,
        };
        // Ray wants HIP's variable beside ROCr's. It and vLLM want CUDA's to say the same, if that is set.
        $ordinals = [self::ORDINALS[0], ...array_intersect(self::ORDINALS, array_keys($this->inherited))];
        $all = implode(',', array_keys($devices));
        return $list === null ? [] : [self::VARIABLE => $list] + array_fill_keys($ordinals, $all);
    }

    /** @return list<array{Gpu, int}> in KFD's order, which need not be that of the bus */
    private function nodes(): array
    {
        $gpus = array_filter($this->gpus, static fn (Gpu $gpu): bool => $gpu->index !== null) ?: $this->gpus;
        usort($gpus, static fn (Gpu $a, Gpu $b): int => $a->index <=> $b->index);
        return self::devices($gpus);
    }
}
