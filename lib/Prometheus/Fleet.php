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

    /** Their names are in the request's address, which a proxy may limit to 8 kB. */
    private const HOSTS_PER_QUERY = 34;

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
     * @param list<string> $details those of FleetQueries::DETAILS that every card must have
     * @throws PrometheusError
     */
    public static function inSummary(Client $client, array $details): self
    {
        $fleet = new self($client);
        $fleet->load([...FleetQueries::SUMMARY, ...$details], '');
        $cardCount = array_sum(array_map(count(...), array_column($fleet->answers, 'isListed')));
        if ($cardCount <= self::MOST_CARDS_IN_DETAIL) {
            $fleet->complete(array_values(array_diff(FleetQueries::DETAILS, $details)), '');
        }
        return $fleet;
    }

    /**
     * @param string $host an instance label, or '' for all
     * @throws PrometheusError
     */
    public static function inFull(Client $client, string $host): self
    {
        $fleet = new self($client);
        $hosts = $host === '' ? '' : Api::anyCase('instance', $host);
        $fleet->load(FleetQueries::SUMMARY, $hosts);
        $fleet->complete([...FleetQueries::DETAILS, 'fixes'], $hosts);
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
        $this->load(FleetQueries::DETAILS, ...array_map(
            static fn (array $some): string => Api::exactlyOneOf('instance', ...$some),
            array_chunk($instances, self::HOSTS_PER_QUERY),
        ));
        $fresh = [];
        foreach ($instances as $instance) {
            $fresh[$instance] = array_column(FleetHost::read($this->answers[$instance])->cards, null, 'id');
        }
        return array_map(static fn (FleetCard $card): FleetCard => $fresh[$card->host][$card->id] ?? $card, $cards);
    }

    /** @param list<string> $keys those that the cards still lack */
    private function complete(array $keys, string $hosts): void
    {
        $this->load($this->answers === [] ? [] : $keys, $hosts);
        $this->isDetailed = true;
    }

    /**
     * @param list<string> $keys
     * @param string ...$matchers for the label "instance", or '' for all
     */
    private function load(array $keys, string ...$matchers): void
    {
        $targets = [];
        foreach ($matchers as $hosts) {
            foreach ($keys as $key) {
                $targets[] = FleetQueries::target($key, $hosts);
            }
        }
        foreach ($this->client->ask($targets) as $index => $result) {
            $key = $keys[$index % count($keys)];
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
