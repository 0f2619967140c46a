<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

/**
 * Intel's runtime, after execution_environment.cpp in compute-runtime.
 *
 * @internal
 */
final class LevelZero extends Runtime
{
    protected const VARIABLE = 'ZE_AFFINITY_MASK';

    public function visible(): ?array
    {
        $mask = $this->inherited[self::VARIABLE] ?? '';
        $isMasked = $mask !== '' && $mask !== 'default';
        // An entry that names nothing is skipped, and the order of the entries does not matter.
        $entries = array_map(trim(...), explode(',', $mask));
        $left = [];
        foreach ($this->numbered() as $number => $tiles) {
            foreach ($tiles as [$gpu, $tile]) {
                $isTileNamed = in_array("$number.$tile", $entries, true) && $this->isComposite();
                if (!$isMasked || in_array("$number", $entries, true) || $isTileNamed) {
                    $left[$number][] = [$gpu, $tile];
                }
            }
        }
        $left = array_values($left);
        $selected = $this->selected();
        $left = $selected === null ? $left : array_intersect_key($left, array_flip($selected));
        return $isMasked || $selected !== null ? array_merge(...$left) : null;
    }

    public function environment(array $devices): array
    {
        // The source's own variables make a number mean a whole card, and "1.0" one of its tiles.
        $entries = [];
        foreach ($devices as [$gpu, $tile]) {
            $number = $gpu->environment[self::VARIABLE] ?? null;
            $isWhole = count(array_keys(array_column($devices, 0), $gpu, true)) === count($gpu->devices());
            $entries[] = $isWhole || $number === null ? $number : "$number.$tile";
        }
        $mask = self::join(array_unique($entries));
        $selector = $this->selected() === null ? [] : ['ONEAPI_DEVICE_SELECTOR' => 'level_zero:*'];
        return $mask === null ? [] : [self::VARIABLE => $mask] + $devices[0][0]->environment + $selector;
    }

    /** @return list<list<array{Gpu, int}>> the tiles that each number of an inherited mask stands for */
    private function numbered(): array
    {
        $gpus = $this->gpus;
        if ((int) ($this->inherited['ZE_ENABLE_PCI_ID_DEVICE_ORDER'] ?? 0) === 0) {
            usort($gpus, static fn (Gpu $a, Gpu $b): int => $a->isIntegrated <=> $b->isIntegrated);
        }
        return $this->isComposite()
            ? array_map(static fn (Gpu $gpu): array => $gpu->devices(), $gpus)
            : array_chunk(self::devices($gpus), 1);
    }

    /** Cards of several tiles are flat unless the variable says otherwise, and others are composite. */
    private function isComposite(): bool
    {
        $hierarchy = $this->inherited['ZE_FLAT_DEVICE_HIERARCHY'] ?? '';
        return in_array($hierarchy, ['COMPOSITE', 'FLAT', 'COMBINED'], true)
            ? $hierarchy === 'COMPOSITE'
            : count(self::devices($this->gpus)) === count($this->gpus);
    }

    /** @return list<int>|null the numbers by which SYCL chooses among the devices that the mask leaves */
    private function selected(): ?array
    {
        $selector = $this->inherited['ONEAPI_DEVICE_SELECTOR'] ?? '';
        preg_match_all('/\d+/', $selector, $numbers);
        $isNumbers = preg_match('/^(level_zero:\d+(,\d+)*;?)+$/Di', $selector) === 1;
        return $isNumbers ? array_map(intval(...), $numbers[0]) : null;
    }
}
