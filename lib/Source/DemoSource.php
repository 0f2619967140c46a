<?php

declare(strict_types=1);

namespace OpenCL\Source;

/**
 * A simulated server. Each figure is a function of the time, so that the status and the history agree in every process.
 *
 * @internal
 * @phpstan-import-type Model from DemoCards
 */
final class DemoSource implements Source
{
    private const LONGEST_HISTORY = 900;

    public function __construct(private readonly float $time)
    {
    }

    public function header(): array
    {
        return ['host' => 'demo', 'time' => $this->time, 'simulated' => true];
    }

    public function inventory(bool $status): array
    {
        return [
            'platforms' => DemoDrivers::platforms(),
            'devices' => array_map(DemoDrivers::device(...), DemoCards::all()),
            'cards' => $status ? $this->cards() : array_column(DemoCards::all(), 'card'),
            'findings' => $this->findings($status, true),
        ];
    }

    public function cards(): array
    {
        return array_map(fn (array $model) => $model['card'] + ['status' => $this->status($model)], DemoCards::all());
    }

    public function findings(bool $status, bool $devices): array
    {
        $findings = [];
        foreach ($status ? DemoCards::all() : [] as $model) {
            $temperature = self::figures($model, $this->time)['temperature'];
            foreach ($model['findings'] as $finding) {
                $message = sprintf($finding['message'], $temperature);
                $findings[] = ['subject' => $model['card']['id'], 'message' => $message] + $finding;
            }
        }
        return $findings;
    }

    public function history(int $seconds): array
    {
        if ($seconds < 1) {
            throw new \ValueError('The history must be at least a second long');
        }
        $now = (int) $this->time;
        $history = [];
        foreach (DemoCards::all() as $model) {
            foreach (range($now - min($seconds, self::LONGEST_HISTORY) + 1, $now) as $time) {
                foreach (['times' => $time] + self::figures($model, $time) as $key => $value) {
                    $history[$model['card']['id']][$key][] = $value;
                }
            }
        }
        return $history;
    }

    public function events(): array
    {
        return [];
    }

    public function sampling(): array
    {
        $round = static fn (float $seconds): array => ['success' => true, 'duration' => $seconds];
        $sources = ['nvml' => $round(0.004), 'amdgpu' => $round(0.001), 'intel' => $round(0.001)];
        return ['monitor' => 'up', 'published_at' => $this->time, 'sources' => $sources];
    }

    public function renewed(): self
    {
        return new self(microtime(true));
    }

    /**
     * @param Model $model
     * @return array<string, mixed>
     */
    private function status(array $model): array
    {
        $figures = self::figures($model, $this->time);
        $processes = [];
        foreach ($model['processes'] as [$share, $process]) {
            $processes[] = $process + [
                'memory_used' => (int) ($figures['memory_used'] * $share),
                'utilization' => $figures['utilization'] === null ? null : round($figures['utilization'] * $share, 2),
            ];
        }
        return $model['status'] + $figures + [
            'state' => 'ok',
            'health' => 'ok',
            'sampled_at' => $this->time,
            'memory_total' => $model['memory'],
            'memory_free' => $model['memory'] - $figures['memory_used'],
            'power_limit' => $model['watts'][1],
            'throttle_reasons' => [],
            'processes' => $processes,
            'processes_complete' => true,
        ];
    }

    /**
     * @param Model $model
     * @return array{utilization: float|null, memory_used: int, temperature: float, power: float}
     */
    private static function figures(array $model, float $time): array
    {
        $phase = crc32($model['card']['id']) % 1000;
        $wave = static fn (float $period): float => (1 + sin(2 * M_PI * $time / $period + $phase)) / 2;

        // Heat follows only the slow part of the load.
        $trend = $wave(140 + $phase / 10);
        $busy = self::between($model['load'], 0.6 * $trend + 0.3 * $wave(23) + 0.1 * $wave(5.3));
        return [
            'utilization' => $model['card']['partitions'] === [] ? round($busy, 2) : null,
            'memory_used' => (int) ($model['memory'] * self::between($model['fill'], $wave(310)) / (1 << 20)) << 20,
            'temperature' => round(self::between($model['celsius'], $trend)),
            'power' => round(self::between($model['watts'], 0.95 * $busy), 1),
        ];
    }

    /** @param array{int|float, int|float} $range */
    private static function between(array $range, float $share): float
    {
        return $range[0] + ($range[1] - $range[0]) * $share;
    }
}
