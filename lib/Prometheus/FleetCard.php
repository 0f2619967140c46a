<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

use OpenCL\Activity;
use OpenCL\Finding;
use OpenCL\Health;

/** A card as Prometheus knows it. Beside a status's states, it can be "stale" or "missing", and then has no figures. */
final class FleetCard implements \JsonSerializable
{
    /** The keys of its JSON, which are also the columns of the CSV. */
    public const KEYS = [
        'host', 'id', 'name', 'vendor', 'architecture', 'driver_version', 'state', 'reason', 'health', 'finding_codes',
        'age', 'utilization', 'memory_used', 'memory_free', 'memory_total', 'temperature', 'power', 'power_limit',
        'ecc_errors', 'throttle_reasons', 'activity', 'pci_address', 'uuid',
    ];

    public readonly string $host;
    public readonly ?string $name;
    public readonly ?string $state;
    public readonly ?string $driverVersion;
    public readonly ?Activity $activity;
    public readonly Health $health;
    /** The age of the reading, in seconds. */
    public readonly ?int $age;
    /** @var list<Finding> the worst first */
    public readonly array $findings;
    /** @var array<string, float|list<string>|null> by key */
    public readonly array $figures;
    /** @var array<string, string|null> by key */
    private readonly array $words;

    /**
     * @param list<Finding> $findings those of its host's that are about it
     * @param int|null $staleHostAge the age of the host's metrics if they are stale, and otherwise null
     */
    public function __construct(public readonly string $id, HostAnswers $host, array $findings, ?int $staleHostAge)
    {
        [$words, $numbers] = [$host->words[$id], $host->numbers[$id] ?? []];
        $age = $staleHostAge ?? $numbers['age'] ?? $numbers['overdue'] ?? null;
        $this->age = $age === null ? null : max(0, (int) $age);
        // A card that does not answer always has an old reading, and its state says more than "stale" would.
        $answers = !isset($words['reason']) && ($words['state'] ?? 'ok') === 'ok';
        $isStale = $staleHostAge !== null || ($answers && isset($numbers['overdue']));
        $figures = [];
        if (!$host->isListed[$id]) {
            $words = ['state' => 'missing', 'health' => 'critical'] + $words;
            $findings = [Findings::cardMissing($id)];
        } elseif ($isStale) {
            $words = ['state' => 'stale', 'health' => null, 'reason' => null, 'activity' => null] + $words;
            $findings = $staleHostAge === null ? [Findings::stale($id, (int) $age)] : [];
        } else {
            $figures = self::figures($numbers, $host->throttleReasons[$id] ?? null);
        }
        $this->host = $host->instance;
        $this->words = $words;
        $this->name = $words['name'] ?? null;
        $this->state = $words['state'] ?? null;
        $this->driverVersion = $words['driver_version'] ?? null;
        $this->activity = Activity::tryFrom($words['activity'] ?? '');
        $this->health = Health::tryFrom($words['health'] ?? '') ?? Health::Unknown;
        $this->findings = $findings;
        $this->figures = $figures;
    }

    /** @return list<string> */
    public function findingCodes(): array
    {
        return array_column($this->findings, 'code');
    }

    public function isProblem(): bool
    {
        return $this->health === Health::Critical || $this->health === Health::Warning || $this->state === 'stale';
    }

    /** All that a search can find it by. */
    public function searchText(): string
    {
        return "$this->id {$this->health->value} " . implode(' ', [...$this->words, ...$this->findingCodes()]);
    }

    /** @return string|int|float|list<string>|null */
    public function get(string $key): string|int|float|array|null
    {
        return match ($key) {
            'host' => $this->host,
            'id' => $this->id,
            'health' => $this->health->value,
            'finding_codes' => $this->findingCodes(),
            'age' => $this->age,
            default => $this->words[$key] ?? $this->figures[$key] ?? null,
        };
    }

    /** @return array<string, string|int|float|list<string>|null> */
    public function jsonSerialize(): array
    {
        return array_combine(self::KEYS, array_map($this->get(...), self::KEYS));
    }

    /**
     * @param array<string, float|null> $figures
     * @param list<string>|null $throttleReasons
     * @return array<string, float|list<string>|null>
     */
    private static function figures(array $figures, ?array $throttleReasons): array
    {
        if (isset($figures['memory_total'], $figures['memory_used'])) {
            $figures['memory_free'] ??= max(0.0, $figures['memory_total'] - $figures['memory_used']);
        }
        if ($throttleReasons === null) {
            return $figures;
        }
        // Servers promise no order for the series of a result.
        sort($throttleReasons);
        return $figures + ['throttle_reasons' => array_values(array_unique($throttleReasons))];
    }
}
