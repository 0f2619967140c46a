<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

use OpenCL\Finding;
use OpenCL\Health;
use OpenCL\Metrics\Exporter;

/** A card as Prometheus knows it. Beside a status's states, it can be "stale" or "missing", and then has no figures. */
final class FleetCard implements \JsonSerializable
{
    public const FIGURES = [
        'utilization', 'memory_used', 'memory_free', 'memory_total', 'temperature', 'power', 'power_limit',
        'ecc_errors',
    ];

    /** The keys of its JSON, which are also the columns of the CSV. */
    public const KEYS = [
        'host', 'id', 'name', 'vendor', 'architecture', 'driver_version', 'state', 'reason', 'health', 'finding_codes',
        'age', ...self::FIGURES, 'throttle_reasons',
    ];

    public readonly string $host;
    public readonly string $id;
    public readonly ?string $name;
    /** @var array<string, float|list<string>|null> by key */
    public readonly array $figures;

    /**
     * @param list<Finding> $findings
     * @param array<string, float|list<string>|null> $figures
     * @param int|null $age of the reading, in seconds
     */
    private function __construct(
        private readonly Series $info,
        public readonly ?string $state,
        public readonly Health $health,
        public readonly array $findings,
        public readonly ?string $driverVersion = null,
        public readonly ?int $age = null,
        public readonly ?string $reason = null,
        array $figures = [],
    ) {
        $this->host = (string) $info->label('instance');
        $this->id = (string) $info->label('card');
        $this->name = $info->label('name');
        $this->figures = array_replace(array_fill_keys([...self::FIGURES, 'throttle_reasons'], null), $figures);
    }

    /**
     * @param Series $info its opencl_card_info
     * @param list<Finding> $hostFindings
     * @param int|null $staleHostAge the age of the host's metrics if they are stale, and otherwise null
     */
    public static function read(Series $info, HostSeries $metrics, array $hostFindings, ?int $staleHostAge): self
    {
        $id = (string) $info->label('card');
        $driver = $metrics->one('opencl_card_hardware_info', $id)?->label('driver_version');
        $state = $metrics->currentWords('opencl_card_state', $id, 'state')[0] ?? null;
        $age = $staleHostAge ?? $metrics->one(Exporter::metric('sampled_at'), $id)?->age();
        // A card that does not answer always has an old reading, and its state says more than "stale" would.
        if ($staleHostAge !== null || ($state === 'ok' && $age > Fleet::STALE_SECONDS)) {
            $findings = $staleHostAge === null ? [Findings::stale($id, (int) $age)] : [];
            return new self($info, 'stale', Health::Unknown, $findings, $driver, $age);
        }

        $figures = self::figures($metrics, $id);
        $throttles = $metrics->currentWords('opencl_card_throttled', $id, 'reason');
        $verdict = $metrics->currentWords('opencl_card_health', $id, 'health')[0] ?? '';
        $findings = array_values(array_filter($hostFindings, static fn ($finding): bool => $finding->subject === $id));
        return new self(
            $info,
            $state,
            Health::tryFrom($verdict) ?? Health::Unknown,
            Findings::worstFirst($findings),
            $driver,
            $age,
            $metrics->one('opencl_card_reason_info', $id)?->label('reason'),
            $figures + ['throttle_reasons' => $metrics->one('opencl_card_throttled', $id) === null ? null : $throttles],
        );
    }

    /** @param Series $info the last opencl_card_info of a card that its host no longer lists */
    public static function missing(Series $info): self
    {
        return new self($info, 'missing', Health::Critical, [Findings::cardMissing((string) $info->label('card'))]);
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

    /** @return array<string, string|int|float|list<string>|null> */
    public function jsonSerialize(): array
    {
        return [
            'host' => $this->host,
            'id' => $this->id,
            'name' => $this->name,
            'vendor' => $this->info->label('vendor'),
            'architecture' => $this->info->label('architecture'),
            'driver_version' => $this->driverVersion,
            'state' => $this->state,
            'reason' => $this->reason,
            'health' => $this->health->value,
            'finding_codes' => $this->findingCodes(),
            'age' => $this->age,
            ...$this->figures,
        ];
    }

    /** @return array<string, float|null> */
    private static function figures(HostSeries $metrics, string $id): array
    {
        $figures = [];
        foreach (self::FIGURES as $key) {
            $figures[$key] = $metrics->one(Exporter::metric($key), $id)?->value();
        }
        if ($figures['memory_total'] !== null && $figures['memory_used'] !== null) {
            $figures['memory_free'] ??= max(0.0, $figures['memory_total'] - $figures['memory_used']);
        }
        return $figures;
    }
}
