<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

use OpenCL\Metrics\Exporter;

/**
 * The history of one host's cards, from Prometheus.
 *
 * @phpstan-type CardHistory array{
 *     id: string, name: ?string, figures: array<string, list<?float>>, peaks: array<string, list<?float>>,
 *     summary: array<string, array{mean: ?float, highest: ?float, limit: ?float}>,
 * }
 * @phpstan-type HostHistory array{
 *     host: string, simulated: bool, range: string, step: int, times: list<int>, cards: list<CardHistory>,
 * }
 * @phpstan-type Steps array<string, array<string, array<int, float>>>
 */
final class History
{
    /** The seconds in each range and in one of its steps. */
    public const RANGES = ['1h' => [3600, 15], '6h' => [21600, 60], '24h' => [86400, 300], '7d' => [604800, 1800]];

    public const FIGURES = ['utilization', 'memory_used', 'temperature', 'power'];

    private const LIMITS = ['memory_used' => 'memory_total', 'power' => 'power_limit'];

    /** For each statistic of a step: how its samples are combined, and how several series of one card are. */
    private const STATISTICS = ['mean' => ['avg', 'avg'], 'highest' => ['max', 'max'], 'count' => ['count', 'max']];

    /** @var list<int> the end of each step */
    private readonly array $times;

    private function __construct(
        private readonly Client $client,
        private readonly string $labels,
        int $seconds,
        private readonly int $step,
    ) {
        // VictoriaMetrics and Thanos move a range to multiples of its step, so it starts on one.
        $end = (intdiv(time(), $step) + 1) * $step;
        $this->times = range($end - $seconds, $end, $step);
    }

    /**
     * @param string $host an instance label, or '' for this machine
     * @param string $card a card's id, or '' for all
     * @param key-of<self::RANGES> $range
     * @return HostHistory
     * @throws PrometheusError
     */
    public static function read(Client $client, string $host, string $card, string $range): array
    {
        $host = $host === '' ? self::localInstance($client, $range) : $host;
        $instance = Api::oneOf('instance', $host);
        $labels = $instance . ($card === '' ? '' : ',' . Api::oneOf('card', $card));
        $names = [];
        foreach ($client->ask([Api::instant("last_over_time(opencl_card_info{{$labels}}[$range])")])->current() as $info) {
            if (($id = $info->label('card')) !== null) {
                $host = $info->label('instance') ?? $host;
                $names[$id] = $info->label('name');
            }
        }
        if ($names === []) {
            $what = $card === '' ? 'card' : "card \"$card\"";
            $message = "Prometheus has no $what of host \"$host\" in the last $range.";
            throw new PrometheusError($message, PrometheusError::NOT_FOUND);
        }
        ksort($names, SORT_STRING);

        $history = new self($client, $labels, ...self::RANGES[$range]);
        return [
            'host' => $host,
            'simulated' => $client->ask([Api::instant("last_over_time(opencl_host_simulated{{$instance}}[$range])")])->current() !== [],
            'range' => $range,
            'step' => $history->step,
            'times' => $history->times,
            'cards' => $history->cards($names),
        ];
    }

    /**
     * @param array<string|null> $names by id
     * @return list<CardHistory>
     */
    private function cards(array $names): array
    {
        $means = $this->steps('mean', self::FIGURES);
        $peaks = $this->steps('highest', [...self::FIGURES, ...array_values(self::LIMITS), 'sampled_at']);
        $counts = $this->steps('count', self::FIGURES);
        $cards = [];
        foreach ($names as $id => $name) {
            $card = ['id' => (string) $id, 'name' => $name, 'figures' => [], 'peaks' => [], 'summary' => []];
            $stale = $this->staleSteps($peaks[$id]['sampled_at'] ?? []);
            foreach (self::FIGURES as $key) {
                $steps = [];
                foreach (array_diff_key($means[$id][$key] ?? [], $stale) as $time => $mean) {
                    $count = max($counts[$id][$key][$time] ?? 1.0, 1.0);
                    $steps[$time] = compact('mean', 'count') + ['highest' => $peaks[$id][$key][$time] ?? $mean];
                }
                $history = new FigureHistory($steps);
                $limits = $peaks[$id][self::LIMITS[$key] ?? ''] ?? [];
                $card['figures'][$key] = $history->points('mean', $this->times);
                $card['peaks'][$key] = $history->points('highest', $this->times);
                $card['summary'][$key] = [
                    'mean' => $history->mean(),
                    'highest' => $history->highest(),
                    'limit' => $limits === [] ? null : max($limits),
                ];
            }
            $cards[] = $card;
        }
        return $cards;
    }

    /**
     * @param key-of<self::STATISTICS> $statistic
     * @param list<string> $keys
     * @return Steps by card, key and time
     */
    private function steps(string $statistic, array $keys): array
    {
        [$overTime, $overSeries] = self::STATISTICS[$statistic];
        $queries = [];
        foreach ($keys as $key) {
            $samples = Exporter::metric($key) . "{{$this->labels}}[{$this->step}s]";
            $query = "$overSeries by (card) ({$overTime}_over_time($samples))";
            $queries[] = "label_replace($query, \"key\", \"$key\", \"card\", \".*\")";
        }
        [$start, $end] = [$this->times[0], $this->times[count($this->times) - 1]];
        $steps = [];
        $target = Api::range(implode(' or ', $queries), $start, $end, $this->step);
        foreach ($this->client->ask([$target])->current() as $series) {
            $samples = array_intersect_key(array_filter($series->samples, is_float(...)), array_flip($this->times));
            $steps[(string) $series->label('card')][(string) $series->label('key')] = $samples;
        }
        return $steps;
    }

    /**
     * The steps that only repeat an old reading, as when a textfile's job has stopped or a sensor hangs.
     *
     * @param array<int, float> $sampledAt for each step's time, when its newest reading was taken
     * @return array<int, true> by the step's time
     */
    private function staleSteps(array $sampledAt): array
    {
        $lastStepOfReading = array_flip(array_map(strval(...), $sampledAt));
        $stale = [];
        $previous = null;
        foreach ($sampledAt as $time => $readingTime) {
            // Once a reading has grown stale, all its repeats are dropped, and not only those past the limit.
            $stepEnd = $readingTime === $previous ? $lastStepOfReading["$readingTime"] : $time;
            if ($stepEnd - $this->step - $readingTime > Fleet::STALE_SECONDS) {
                $stale[$time] = true;
            }
            $previous = $readingTime;
        }
        return $stale;
    }

    private static function localInstance(Client $client, string $range): string
    {
        if ($client->settings->localInstance() !== '') {
            return $client->settings->localInstance();
        }
        $hostname = (string) gethostname();
        $labels = Api::oneOf('hostname', $hostname);
        $found = $client->ask([Api::instant("group by (instance) (last_over_time(opencl_host_info{{$labels}}[$range]))")])->current();
        return (count($found) === 1 ? $found[0]->label('instance') : null) ?? throw new PrometheusError(
            'Prometheus has ' . count($found) . " hosts named \"$hostname\". Pick a host in the fleet view, or "
            . 'set OPENCL_PROMETHEUS_INSTANCE to this machine\'s instance label.',
            PrometheusError::NOT_FOUND,
        );
    }
}
