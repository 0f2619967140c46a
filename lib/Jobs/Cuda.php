<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

/**
 * NVIDIA's runtime, after "CUDA Environment Variables" in its programming guide.
 *
 * @internal
 */
final class Cuda extends Runtime
{
    public const VARIABLE = 'CUDA_VISIBLE_DEVICES';

    private ?bool $areNumbersCertain = null;

    public function visible(): ?array
    {
        if (!isset($this->inherited[self::VARIABLE])) {
            return null;
        }
        // The numbers count the cards that this process can open. So under Slurm they are not the host's.
        $gpus = $this->gpus;
        $flops = array_column($gpus, 'flops');
        if (($this->inherited['CUDA_DEVICE_ORDER'] ?? '') !== 'PCI_BUS_ID' && !in_array(null, $flops, true)) {
            usort($gpus, static fn (Gpu $a, Gpu $b): int => $b->flops <=> $a->flops);
        }
        // A split card's own number or UUID stands for its first instance.
        $named = [];
        foreach (self::devices($gpus) as [$gpu, $part]) {
            $named["GPU-$gpu->uuid"] ??= [$gpu, 0];
            $named[self::name([$gpu, $part]) ?? ''] = [$gpu, $part];
        }
        $numbered = array_map(static fn (Gpu $gpu): array => [$gpu, 0], $gpus);
        return self::listed($this->inherited[self::VARIABLE], $numbered, $named);
    }

    public function environment(array $devices): array
    {
        $uuids = self::join(array_map(self::name(...), $devices));
        $this->areNumbersCertain ??= $this->countsAsNvml();
        if ($uuids === null || !$this->areNumbersCertain) {
            return $uuids === null ? [] : [self::VARIABLE => $uuids];
        }
        // Some versions of vLLM take the entries for NVML's numbers, and fail on a UUID.
        $numbers = implode(',', array_column(array_column($devices, 0), 'index'));
        return [self::VARIABLE => $numbers, 'CUDA_DEVICE_ORDER' => 'PCI_BUS_ID'];
    }

    /** Whether CUDA is certain to count as NVML did. A server of MPS numbers the cards anew. */
    private function countsAsNvml(): bool
    {
        foreach ($this->gpus as $position => $gpu) {
            if ($gpu->index !== $position || !$gpu->isCertain || $gpu->parts !== [] || $gpu->environment === []) {
                return false;
            }
        }
        return !isset($this->inherited['CUDA_MPS_PIPE_DIRECTORY']);
    }
}
