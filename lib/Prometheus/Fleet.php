<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

/** The hosts and cards that Prometheus scrapes. A large fleet is read in summary, and only some cards in detail. */
final class Fleet
{
    /** Older figures are not shown. A textfile that cron writes each minute stays well within this. */
    public const STALE_SECONDS = 180;

    /** @var array<HostAnswers> by instance */
    private array $answers = [];

    /** @var array<string, true> by job and instance */
    private array $failedTargets = [];

    private function __construct(private readonly Client $client)
    {
    }

    /**
     * @param list<string> $keys those of FleetQueries::SUMMARY, and any others
     * @param string $host an instance label, or '' for all
     * @throws PrometheusError
     */
    public static function read(Client $client, array $keys, string $host = ''): self
    {
        $fleet = new self($client);
        $fleet->load($keys, $host === '' ? 'instance!=""' : Api::oneOf('instance', $host));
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
        if ($cards === []) {
            return [];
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
            foreach ($result as $series) {
                $this->take($key, $series);
            }
        }
    }

    private function take(string $key, Series $series): void
    {
        $instance = $series->label('instance');
        $target = "{$series->label('job')} $instance";
        if ($key === 'up' && $series->value() === 0.0) {
            $this->failedTargets[$target] = true;
        }
        if ($instance !== null && ($key === 'up' || $key === 'host')) {
            $this->answers[$instance] ??= new HostAnswers($instance);
        }
        // When a host dies while Prometheus restarts, Prometheus goes on giving its series for five minutes.
        if (!isset($this->failedTargets[$target])) {
            ($this->answers[(string) $instance] ?? null)?->add($key, $series);
        }
    }
}
