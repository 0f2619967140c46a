<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

/** The hosts and cards that Prometheus scrapes. A large fleet is read in summary, and only some cards in detail. */
final class Fleet
{
    /** Older figures are not shown. A textfile that cron writes each minute stays well within this. */
    public const STALE_SECONDS = 180;

    /** Up to this many, the details of all cards cost little. */
    private const MOST_CARDS_IN_DETAIL = 500;

    /** @var array<HostAnswers> by instance */
    private array $answers = [];

    /** @var array<string, true> by job and instance, the targets that gave our metrics before */
    private array $formerTargets = [];

    /** @var array<array<true>> by job and instance */
    private array $failedTargets = [];

    /** Whether every card has the keys of FleetQueries::DETAILS. */
    private bool $isDetailed = false;

    private function __construct(private readonly Client $client)
    {
    }

    /**
     * @param string $host an instance label, or '' for all
     * @throws PrometheusError
     */
    public static function inFull(Client $client, string $host): self
    {
        $fleet = new self($client);
        $keys = [...FleetQueries::SUMMARY, ...FleetQueries::DETAILS, 'fixes'];
        $fleet->load($keys, $host === '' ? '' : Api::oneOf('instance', $host));
        $fleet->isDetailed = true;
        return $fleet;
    }

    /**
     * @param list<string> $details those of FleetQueries::DETAILS that every card must have
     * @throws PrometheusError
     */
    public static function inSummary(Client $client, array $details): self
    {
        $fleet = new self($client);
        $fleet->load([...FleetQueries::SUMMARY, ...$details], '');
        $cardCount = array_sum(array_map(count(...), array_column($fleet->answers, 'isListed')));
        if ($fleet->answers !== [] && $cardCount <= self::MOST_CARDS_IN_DETAIL) {
            $fleet->load(array_values(array_diff(FleetQueries::DETAILS, $details)), '');
            $fleet->isDetailed = true;
        }
        return $fleet;
    }

    /** @return list<FleetHost> in natural order */
    public function hosts(): array
    {
        ksort($this->answers, SORT_NATURAL);
        return array_map(FleetHost::read(...), array_values($this->answers));
    }

    /**
     * @param list<FleetCard> $cards
     * @return list<FleetCard> the same, with all of their row
     * @throws PrometheusError
     */
    public function detailed(array $cards): array
    {
        if ($cards === [] || $this->isDetailed) {
            return $cards;
        }
        $instances = array_unique(array_column($cards, 'host'));
        // A dot may match more than itself here. Escaped, a hundred names would pass a proxy's limit for an address.
        $pattern = str_replace('\.', '.', implode('|', array_map(Api::literal(...), $instances)));
        $this->load(FleetQueries::DETAILS, Api::matching('instance', $pattern));
        $fresh = [];
        foreach ($instances as $instance) {
            $fresh[$instance] = array_column(FleetHost::read($this->answers[$instance])->cards, null, 'id');
        }
        return array_map(static fn (FleetCard $card): FleetCard => $fresh[$card->host][$card->id] ?? $card, $cards);
    }

    /** @param list<string> $keys */
    private function load(array $keys, string $hosts): void
    {
        $targets = array_map(static fn (string $key): string => FleetQueries::target($key, $hosts), $keys);
        foreach ($this->client->ask(array_combine($keys, $targets)) as $key => $result) {
            if (in_array($key, ['host_last_day', 'host_alert', 'up', 'host'], true)) {
                $this->findHosts($key, $result);
            }
            foreach ($result as $series) {
                [$job, $instance] = [$series->labels['job'] ?? '', $series->labels['instance'] ?? ''];
                // When a host dies while Prometheus restarts, Prometheus goes on giving its series for five minutes.
                if (isset($this->answers[$instance]) && !isset($this->failedTargets[$job][$instance])) {
                    $this->answers[$instance]->add($key, $series);
                }
            }
        }
    }

    /**
     * A host that is down has only `up`. It is ours if its job says so, or if it gave our metrics before.
     *
     * @param list<Series> $result
     */
    private function findHosts(string $key, array $result): void
    {
        foreach ($result as $series) {
            [$job, $instance] = [(string) $series->label('job'), (string) $series->label('instance')];
            if ($key === 'host_last_day' || $key === 'host_alert') {
                $this->formerTargets["$job $instance"] = true;
                continue;
            }
            $isOurs = $key === 'host' || str_contains($job, 'opencl') || isset($this->formerTargets["$job $instance"]);
            if ($isOurs && $instance !== '') {
                $this->answers[$instance] ??= new HostAnswers($instance);
            }
            if ($key === 'up' && $series->value() === 0.0) {
                $this->failedTargets[$job][$instance] = true;
            }
        }
    }
}
