<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

use OpenCL\Finding;
use OpenCL\Severity;

/** One `instance` of Prometheus. */
final class FleetHost implements \JsonSerializable
{
    /**
     * @param 'up'|'stale'|'down' $state
     * @param int|null $age of its metrics, in seconds
     * @param list<Finding> $findings its cards' included, the worst first
     * @param list<FleetCard> $cards
     */
    private function __construct(
        public readonly string $instance,
        public readonly string $state,
        public readonly array $findings,
        public readonly ?string $hostname = null,
        public readonly ?int $age = null,
        public readonly bool $isSimulated = false,
        public readonly array $cards = [],
    ) {
    }

    /** @param list<Series> $missing the last opencl_card_info of cards that it no longer lists */
    public static function read(string $instance, HostSeries $metrics, array $missing): self
    {
        // A host counts as down also when its scrape succeeds without our metrics.
        $info = $metrics->one('opencl_host_info');
        if ($info === null) {
            return new self($instance, 'down', [Findings::hostDown($instance)]);
        }
        $age = $metrics->one('opencl_host_timestamp_seconds')?->age();
        $isStale = $age !== null && $age > Fleet::STALE_SECONDS;
        $findings = $isStale ? [Findings::stale($instance, $age)] : Findings::read($metrics);

        $cards = [];
        foreach ($missing as $series) {
            $cards[(string) $series->label('card')] = FleetCard::missing($series);
        }
        foreach ($metrics->ofCards('opencl_card_info') as $series) {
            $card = FleetCard::read($series, $metrics, $findings, $isStale ? $age : null);
            $cards[$card->id] = $card;
        }
        unset($cards['']);
        ksort($cards, SORT_STRING);

        // A card can have findings that its host does not report, such as card_missing.
        foreach (array_merge(...array_column($cards, 'findings')) as $finding) {
            if (!in_array($finding, $findings, true)) {
                $findings[] = $finding;
            }
        }
        return new self(
            $instance,
            $isStale ? 'stale' : 'up',
            Findings::worstFirst($findings),
            $info->label('hostname'),
            $age,
            $metrics->one('opencl_host_simulated') !== null,
            array_values($cards),
        );
    }

    /** @param \Closure(FleetCard): bool $keeps */
    public function withCards(\Closure $keeps): self
    {
        return new self(
            $this->instance,
            $this->state,
            $this->findings,
            $this->hostname,
            $this->age,
            $this->isSimulated,
            array_values(array_filter($this->cards, $keeps)),
        );
    }

    public function count(Severity $severity): int
    {
        return count($severity->among($this->findings));
    }

    /** Whether the host is down, stale or has an error, which need not be about a card. */
    public function isProblem(): bool
    {
        return $this->state !== 'up' || $this->count(Severity::Error) > 0;
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        return [
            'host' => $this->instance,
            'hostname' => $this->hostname,
            'up' => $this->state !== 'down',
            'state' => $this->state,
            'age' => $this->age,
            'simulated' => $this->isSimulated,
            'errors' => $this->state === 'up' ? $this->count(Severity::Error) : null,
            'warnings' => $this->state === 'up' ? $this->count(Severity::Warning) : null,
            'findings' => $this->findings,
        ];
    }
}
