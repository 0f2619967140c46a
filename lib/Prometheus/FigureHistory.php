<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

/** One figure of one card over a range: what each step's samples came to. A step with no sample is a gap. */
final class FigureHistory
{
    /** Samples further apart than this many seconds are never joined. It is Prometheus's own look-back limit. */
    private const LONGEST_INTERVAL = 300;

    /**
     * @param array<int, array{mean: float, highest: float, count: float}> $steps by the time at which each ends
     * @param array<int, float> $scrapes likewise, how often the host was scraped, failures included; from `up`
     */
    public function __construct(private readonly array $steps, private readonly array $scrapes)
    {
    }

    /** The mean of all samples, in which gaps have no part. */
    public function mean(): ?float
    {
        $sums = array_map(static fn (array $step): float => $step['mean'] * $step['count'], $this->steps);
        return $sums === [] ? null : array_sum($sums) / array_sum(array_column($this->steps, 'count'));
    }

    public function highest(): ?float
    {
        return $this->steps === [] ? null : max(array_column($this->steps, 'highest'));
    }

    /**
     * A value for each time, for a chart.
     *
     * A step that is shorter than the scrape interval may hold no sample though no scrape was missed. It then repeats
     * the value before it. A step with a scrape and no sample is always a gap.
     *
     * @param 'mean'|'highest' $statistic
     * @param list<int> $times
     * @return list<float|null>
     */
    public function points(string $statistic, array $times): array
    {
        $longest = min(2 * $this->scrapeInterval(), self::LONGEST_INTERVAL);
        $points = [];
        $previous = null;
        foreach ($times as $index => $time) {
            $points[$index] = $this->steps[$time][$statistic] ?? null;
            if ($points[$index] === null) {
                $previous = isset($this->scrapes[$time]) ? null : $previous;
                continue;
            }
            if ($previous !== null && $time - $times[$previous] <= $longest) {
                for ($between = $previous + 1; $between < $index; $between++) {
                    $points[$between] = $points[$previous];
                }
            }
            $previous = $index;
        }
        return array_values($points);
    }

    /** The median of the seconds between two scrapes. Series that were pushed or federated have no `up`. */
    private function scrapeInterval(): float
    {
        $intervals = [];
        $previous = null;
        $counts = $this->scrapes ?: array_map(static fn (array $step): float => $step['count'], $this->steps);
        foreach ($counts as $time => $count) {
            if ($previous !== null) {
                $intervals[] = ($time - $previous) / $count;
            }
            $previous = $time;
        }
        sort($intervals);
        return $intervals[intdiv(count($intervals) - 1, 2)] ?? 0;
    }
}
