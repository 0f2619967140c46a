<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

/**
 * Card-hours and energy over a period, for each user, job or host. Each column of the rows adds up to its total.
 *
 * @phpstan-type Amounts array<value-of<self::AMOUNTS>, float|null>
 */
final class Usage implements \JsonSerializable
{
    /** In seconds: each period, and a step of its sums. */
    public const RANGES = ['day' => [86400, 600], 'week' => [604800, 1800], 'month' => [2592000, 3600]];

    /** The labels of a row in each grouping, with their names in Prometheus. */
    public const GROUPINGS = [
        'user' => ['user' => 'user'],
        'job' => ['user' => 'user', 'slurm_job' => 'slurm_job', 'pod_uid' => 'pod_uid'],
        'host' => ['host' => 'instance'],
    ];

    /** A card's every hour is held, free, unknown (its processes were not listed) or unscraped. */
    public const AMOUNTS = ['held_hours', 'busy_hours', 'kwh', 'free_hours', 'unknown_hours', 'unscraped_hours'];

    /** The user in the row of all that no known holder accounts for. */
    public const NOBODY = '(nobody known)';

    /** A month's sums read every sample of it. A proxy commonly gives up after 60 seconds. */
    public const SECONDS = 50;

    /** Time counts as scraped in units of Prometheus's look-back limit, which no usable scrape interval exceeds. */
    private const UNIT_SECONDS = 300;

    /** Unix times. The period ends with the last whole step. */
    public readonly int $start;
    public readonly int $end;
    /** @var Amounts */
    public readonly array $totals;
    /** @var list<array<string, string|float|null>> the labels and amounts of each, the largest first */
    public readonly array $rows;
    /** @var list<string> those that were down throughout, whose cards are unknown and so in no amount */
    public readonly array $unscrapedHosts;
    public readonly bool $hasSimulatedHosts;
    /** @var list<string> */
    public readonly array $warnings;

    /**
     * @param key-of<self::GROUPINGS> $by
     * @param key-of<self::RANGES> $range
     * @throws PrometheusError
     */
    public function __construct(Client $client, public readonly string $by, public readonly string $range)
    {
        [$seconds, $step] = self::RANGES[$range];
        $this->end = intdiv(time(), $step) * $step;
        $this->start = $this->end - $seconds;
        // One second on, the steps in the range are the same whether a server counts its first moment or not.
        $target = fn (string $query): string => Api::instant($query, $this->end + 1);
        $results = iterator_to_array($client->ask(array_map($target, $this->queries())));

        $hosts = $this->hostRows($results);
        $this->totals = self::sum($hosts);
        $rows = $by === 'host' ? $hosts : $this->holderRows($results);
        $size = static fn (array $row): array => [$row['held_hours'] ?? 0, $row['kwh'] ?? 0];
        usort($rows, static fn (array $a, array $b): int => $size($b) <=> $size($a));
        $this->rows = $by === 'host' || $hosts === [] ? $rows : [...$rows, $this->remainder($rows)];
        $down = array_map(static fn (Series $series): string => (string) $series->label('instance'), $results['down']);
        $this->unscrapedHosts = array_values(array_diff($down, array_column($hosts, 'host')));
        $this->hasSimulatedHosts = $results['simulated'] !== [];
        $this->warnings = $client->warnings();
    }

    /** @return list<string> */
    public function labels(): array
    {
        return array_keys(self::GROUPINGS[$this->by]);
    }

    /**
     * @param list<array<string, string|float|null>> $rows
     * @return Amounts null where no row has the amount
     */
    public static function sum(array $rows): array
    {
        $sums = [];
        foreach (self::AMOUNTS as $key) {
            $amounts = array_filter(array_column($rows, $key), is_float(...));
            $sums[$key] = $amounts === [] ? null : self::rounded(array_sum($amounts));
        }
        return $sums;
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        return [
            'by' => $this->by,
            'range' => $this->range,
            'start' => $this->start,
            'end' => $this->end,
            'simulated' => $this->hasSimulatedHosts,
            'totals' => $this->totals,
            'rows' => $this->rows,
            'unscraped_hosts' => $this->unscrapedHosts,
            'warnings' => $this->warnings,
        ];
    }

    /** @return array<string, string> */
    private function queries(): array
    {
        $labels = implode(', ', self::GROUPINGS[$this->by]);
        $queries = [
            'simulated' => 'group(last_over_time(opencl_host_simulated[' . self::RANGES[$this->range][0] . 's]))',
            'down' => 'group by (instance) (up{job=~".*opencl.*"} == 0 or ALERTS{alertname="OpenCLHostDown"})',
            'scraped' => $this->hours('count', 'opencl_card_devices', 'instance, card'),
            'listed' => $this->hours('count', 'opencl_card_holders', 'instance'),
            'held_hours' => $this->hours('sum', 'opencl_holder_held_ratio', 'instance'),
            'busy_hours' => $this->hours('sum', 'opencl_card_utilization_ratio', 'instance'),
            'kwh' => $this->hours('sum', 'opencl_card_power_watts', 'instance') . ' / 1000',
        ];
        return $this->by === 'host' ? $queries : $queries + [
            'holder held_hours' => $this->hours('sum', 'opencl_holder_held_ratio', $labels),
            'holder busy_hours' => $this->hours('sum', 'opencl_holder_busy_ratio', $labels),
            'holder kwh' => $this->hours('sum', 'opencl_holder_power_watts', $labels) . ' / 1000',
        ];
    }

    /**
     * A metric's values times hours. Every sample counts, for the time that one of its host's scrapes stood for in
     * that step. So any scrape interval serves, and time with no scrape or with a stale textfile adds nothing.
     *
     * @param 'sum'|'count' $function "count" takes each sample as 1
     */
    private function hours(string $function, string $metric, string $labels): string
    {
        [$seconds, $step, $unit] = [...self::RANGES[$this->range], self::UNIT_SECONDS];
        $scrapes = static fn (int $window): string
            => "sum by (job, instance) (count_over_time(opencl_host_info[{$window}s]))";
        [$window, $oldest] = [$step - 1, $unit + Fleet::STALE_SECONDS];
        $isStale = "time() - max_over_time(opencl_host_timestamp_seconds[{$unit}s]) > $oldest";
        $units = "count_over_time(({$scrapes($unit)} unless on (job, instance) ($isStale))[{$window}s:{$unit}s])";
        $hoursEach = "$units * $unit / 3600 / {$scrapes($step)}";
        $amounts = "{$function}_over_time({$metric}[{$step}s]) * on (job, instance) group_left () ($hoursEach)";
        // A host that two jobs scrape counts once.
        $once = "max by (instance, card, user, slurm_job, pod_uid) ($amounts)";
        return "sum_over_time((sum by ($labels) ($once))[{$seconds}s:{$step}s])";
    }

    /**
     * @param array<string, list<Series>> $results
     * @return list<array<string, string|float|null>>
     */
    private function hostRows(array $results): array
    {
        $sums = $cards = [];
        foreach (['scraped', 'listed', 'held_hours', 'busy_hours', 'kwh'] as $key) {
            foreach ($results[$key] as $series) {
                $host = (string) $series->label('instance');
                $sums[$host][$key] = ($sums[$host][$key] ?? 0.0) + $series->value();
                $cards[$host] = ($cards[$host] ?? 0) + (int) ($key === 'scraped');
            }
        }
        ksort($sums, SORT_NATURAL);
        $rows = [];
        foreach ($sums as $host => $sum) {
            [$scraped, $listed] = [$sum['scraped'] ?? 0.0, $sum['listed'] ?? null];
            $held = $listed === null ? null : $sum['held_hours'] ?? 0.0;
            $rows[] = ['host' => (string) $host] + array_map(self::rounded(...), [
                'held_hours' => $held,
                'busy_hours' => $sum['busy_hours'] ?? null,
                'kwh' => $sum['kwh'] ?? null,
                'free_hours' => $listed === null ? null : $listed - $held,
                'unknown_hours' => $scraped - $listed,
                'unscraped_hours' => $cards[$host] * ($this->end - $this->start) / 3600 - $scraped,
            ]);
        }
        return $rows;
    }

    /**
     * @param array<string, list<Series>> $results
     * @return list<array<string, string|float|null>>
     */
    private function holderRows(array $results): array
    {
        $rows = [];
        foreach (['held_hours', 'busy_hours', 'kwh'] as $key) {
            foreach ($results["holder $key"] as $series) {
                $labels = array_map($series->label(...), self::GROUPINGS[$this->by]);
                $id = implode("\0", $labels);
                $rows[$id] ??= $labels + array_fill_keys(self::AMOUNTS, null);
                $rows[$id][$key] = self::rounded($series->value());
            }
        }
        ksort($rows, SORT_NATURAL);
        return array_values($rows);
    }

    /**
     * @param list<array<string, string|float|null>> $rows
     * @return array<string, string|float|null>
     */
    private function remainder(array $rows): array
    {
        $row = ['user' => self::NOBODY] + array_fill_keys($this->labels(), null);
        foreach (self::sum($rows) as $key => $part) {
            $whole = $this->totals[$key];
            $row[$key] = $whole === null || $key === 'held_hours' ? null : self::rounded($whole - $part);
        }
        return $row;
    }

    /** Drops the noise of floating point, by which a difference of equal sums could fall below 0. */
    private static function rounded(int|float|null $amount): ?float
    {
        return $amount === null ? null : max(0.0, round($amount, 6));
    }
}
