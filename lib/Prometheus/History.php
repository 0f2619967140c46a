<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

use OpenCL\Metrics\Exporter;

/** The history of one host's cards, from Prometheus. */
final class History implements \JsonSerializable
{
    /** The seconds in each range and in one of its steps. */
    public const RANGES = ['1h' => [3600, 15], '6h' => [21600, 60], '24h' => [86400, 300], '7d' => [604800, 1800]];

    /** For each statistic of a step: how its samples are combined, and how several series of one card are. */
    private const STATISTICS = ['mean' => ['avg', 'avg'], 'highest' => ['max', 'max'], 'count' => ['count', 'max']];

    /** An instance label, or '' where this machine's is not known. */
    public readonly string $host;
    public readonly int $step;
    /** @var non-empty-list<int> the end of each step */
    public readonly array $times;
    public readonly bool $isSimulated;
    /** @var list<CardHistory> */
    public readonly array $cards;
    /** Why there are no cards. */
    public readonly ?string $absence;
    /** @var list<string> */
    public readonly array $warnings;

    /**
     * @param string $host an instance label, or '' for this machine
     * @param string $card a card's id, or '' for all
     * @param key-of<self::RANGES> $range
     * @throws PrometheusError
     */
    public function __construct(
        Client $client,
        string $host,
        public readonly string $card,
        public readonly string $range,
    ) {
        [$seconds, $this->step] = self::RANGES[$range];
        // VictoriaMetrics and Thanos move a range to multiples of its step, so it starts on one.
        $end = (intdiv(time(), $this->step) + 1) * $this->step;
        $this->times = range($end - $seconds, $end, $this->step);

        $host = $host === '' ? $client->settings->localInstance() : $host;
        [$host, $answers, $absence] = $host === ''
            ? $this->askForThisMachine($client)
            : [$host, $this->ask($client, Api::anyCase('instance', $host)), null];
        $isAlike = static fn (int|string $instance): bool => strcasecmp("$instance", $host) === 0;
        $alike = array_filter(array_keys($answers), $isAlike);
        $this->host = isset($answers[$host]) || $alike === [] ? $host : (string) reset($alike);
        $own = $answers[$this->host] ?? [];
        $this->isSimulated = isset($own['']['simulated']);
        $this->cards = $this->cards($own);
        $what = $card === '' ? 'card' : "card \"$card\"";
        $this->absence = $absence
            ?? ($this->cards === [] ? "Prometheus has no $what of host \"$this->host\" in the last $range." : null);
        $this->warnings = $client->warnings();
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        return [
            'host' => $this->host,
            'simulated' => $this->isSimulated,
            'range' => $this->range,
            'step' => $this->step,
            'times' => $this->times,
            'cards' => $this->cards,
            'warnings' => $this->warnings,
        ];
    }

    /**
     * Only Prometheus knows this machine's instance label. Asking for the likely ones meanwhile mostly spares a second
     * round trip.
     *
     * @return array{string, array<array<array<string, list<Series>>>>, string|null} the label, the answers, or why not
     */
    private function askForThisMachine(Client $client): array
    {
        $hostname = (string) gethostname();
        $names = Api::literal(explode('.', $hostname)[0]) . '(\..*)?|localhost|127\.0\.0\.1';
        $likely = "(?i)($names)(:\d+)?";
        $hostInfo = 'opencl_host_info{' . Api::anyCase('hostname', $hostname) . "}[$this->range]";
        $lookUp = ['named' => Api::instant("group by (instance) (last_over_time($hostInfo))")];
        $answers = $this->ask($client, Api::matching('instance', $likely), $lookUp);
        $found = array_keys(array_filter($answers, static fn (array $own): bool => isset($own['']['named'])));
        if (count($found) !== 1) {
            return ['', [], $found === []
                ? "Prometheus has not scraped this machine, \"$hostname\", in the last $this->range."
                : 'Prometheus has ' . count($found) . " hosts named \"$hostname\". Set OPENCL_PROMETHEUS_INSTANCE to "
                    . 'this machine\'s instance label.'];
        }
        $host = (string) $found[0];
        $answers = count($answers[$host]) > 1 ? $answers : $this->ask($client, Api::anyCase('instance', $host));
        return [$host, $answers, null];
    }

    /**
     * @param string $hosts a matcher for the label "instance"
     * @param array<string, string> $more other targets to send along
     * @return array<array<array<string, list<Series>>>> by instance, card ('' for none) and query
     */
    private function ask(Client $client, string $hosts, array $more = []): array
    {
        $cards = $hosts . ($this->card === '' ? '' : ',' . Api::anyCase('card', $this->card));
        $figures = CardHistory::FIGURES;
        $queries = [
            'mean' => $this->statistic('mean', $figures, $cards),
            'highest' => $this->statistic('highest', [...$figures, ...CardHistory::LIMITS, 'sampled_at'], $cards),
            'count' => $this->statistic('count', $figures, $cards),
            'scrapes' => "max by (instance) (count_over_time(up{{$hosts}}[{$this->step}s]))",
            'identity' => 'group by (instance, card, name, uuid) '
                . "(last_over_time(opencl_card_info{{$cards}}[{$this->step}s]))",
        ];
        [$start, $end] = [$this->times[0], max($this->times)];
        $targets = array_map(fn (string $query): string => Api::range($query, $start, $end, $this->step), $queries) + [
            'present' => Api::instant("opencl_card_info{{$cards}}"),
            'simulated' => Api::instant("last_over_time(opencl_host_simulated{{$hosts}}[$this->range])"),
        ];
        $answers = [];
        foreach ($client->ask($targets + $more) as $query => $result) {
            foreach ($result as $series) {
                $answers[(string) $series->label('instance')][(string) $series->label('card')][$query][] = $series;
            }
        }
        return $answers;
    }

    /**
     * @param key-of<self::STATISTICS> $statistic
     * @param array<string> $keys
     */
    private function statistic(string $statistic, array $keys, string $cards): string
    {
        [$overTime, $overSeries] = self::STATISTICS[$statistic];
        $queries = [];
        foreach ($keys as $key) {
            $samples = Exporter::metric($key) . "{{$cards}}[{$this->step}s]";
            $query = "$overSeries by (instance, card) ({$overTime}_over_time($samples))";
            $queries[] = "label_replace($query, \"key\", \"$key\", \"card\", \".*\")";
        }
        return implode(' or ', $queries);
    }

    /**
     * @param array<array<string, list<Series>>> $answers one host's, by card and query
     * @return list<CardHistory>
     */
    private function cards(array $answers): array
    {
        ksort($answers, SORT_STRING);
        $scrapes = array_filter($answers['']['scrapes'][0]->samples ?? []);
        $cards = [];
        foreach ($answers as $id => $own) {
            if ($id !== '' && isset($own['identity'])) {
                $cards[] = new CardHistory((string) $id, $own, $scrapes, $this->times, $this->step);
            }
        }
        return $cards;
    }
}
