<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

use OpenCL\Finding;
use OpenCL\Health;
use OpenCL\Severity;

/** One `instance` of Prometheus. */
final class FleetHost implements \JsonSerializable
{
    /**
     * @param 'up'|'stale'|'down' $state
     * @param int|null $age of its metrics, in seconds
     * @param list<Finding> $findings its cards' included, the worst first
     * @param list<FleetCard> $cards
     * @param array<bool> $cardIds has a key for each of its cards, also those that a filter has left out
     */
    private function __construct(
        public readonly string $instance,
        public readonly string $state,
        public readonly array $findings,
        public readonly ?string $hostname = null,
        public readonly ?int $age = null,
        public readonly bool $isSimulated = false,
        public readonly array $cards = [],
        private readonly array $cardIds = [],
    ) {
    }

    public static function read(HostAnswers $answers): self
    {
        $instance = $answers->instance;
        // A host counts as down also when its scrape succeeds without our metrics.
        if (!isset($answers->words[''])) {
            return new self($instance, 'down', [Findings::hostDown($instance)]);
        }
        $age = isset($answers->numbers['']['host_age']) ? max(0, (int) $answers->numbers['']['host_age']) : null;
        $isStale = $age !== null && $age > Fleet::STALE_SECONDS;
        $reported = $isStale ? [Findings::stale($instance, $age)] : Findings::reported($answers->findings);
        $bySubject = [];
        foreach ($reported as $finding) {
            $bySubject[$finding->subject][] = $finding;
        }

        $ids = array_map(strval(...), array_keys(array_diff_key($answers->isListed, ['' => true])));
        sort($ids, SORT_STRING);
        $cards = array_map(
            static fn (string $id) => new FleetCard($id, $answers, $bySubject[$id] ?? [], $isStale ? $age : null),
            $ids,
        );
        $own = array_merge(...array_values(array_diff_key($bySubject, $answers->isListed)));
        return new self(
            $instance,
            $isStale ? 'stale' : 'up',
            Findings::worstFirst(array_merge($own, ...array_column($cards, 'findings'))),
            $answers->words['']['hostname'] ?? null,
            $age,
            isset($answers->numbers['']['simulated']),
            $cards,
            $answers->isListed,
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
            $this->cardIds,
        );
    }

    public function count(Severity $severity): int
    {
        return count($severity->among($this->findings));
    }

    /** Whether the host is down or stale, or has an error or a warning, which need not be about a card. */
    public function isProblem(): bool
    {
        return $this->count(Severity::Info) < count($this->findings);
    }

    /**
     * A row among the cards' for what none of theirs tells: that the host is down, has no card or has a fault itself.
     *
     * @return array<string, string|int|list<string>|null>|null
     */
    public function ownRow(): ?array
    {
        $isOwn = fn (Finding $one): bool => $one->severity !== Severity::Info && !isset($this->cardIds[$one->subject]);
        $own = array_values(array_filter($this->findings, $isOwn));
        $health = match ($own[0]->severity ?? null) {
            null => null,
            Severity::Error => Health::Critical->value,
            default => Health::Warning->value,
        };
        return $own === [] && $this->cards !== [] ? null : [
            'host' => $this->instance,
            'state' => $this->state,
            'health' => $health,
            'finding_codes' => array_column($own, 'code'),
            'age' => $this->age,
        ];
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
