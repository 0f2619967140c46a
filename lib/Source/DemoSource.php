<?php

declare(strict_types=1);

namespace OpenCL\Source;

use OpenCL\Data\Record;

/**
 * A simulated server. Each figure is a function of the time, so that the status and the history agree in every process.
 *
 * @internal
 * @phpstan-import-type Model from DemoCards
 */
final class DemoSource implements Source
{
    private const LONGEST_HISTORY = 900;
    private const SLOW_PERIOD = 190;

    public function __construct(private readonly float $time)
    {
    }

    public function header(): array
    {
        return ['host' => 'demo', 'time' => $this->time, 'simulated' => true];
    }

    public function inventory(bool $status): array
    {
        $cards = $this->cards();
        return [
            'platforms' => DemoDrivers::platforms(),
            'devices' => array_map(DemoDrivers::device(...), DemoCards::all()),
            'cards' => $status ? $cards : array_map(static fn (array $card) => ['status' => null] + $card, $cards),
            'findings' => $this->findings($status, true),
        ];
    }

    /** @return list<array<string, mixed>> */
    public function cards(): array
    {
        return array_map($this->card(...), DemoCards::all());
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
        $event = fn (int $minutes, string $card, string $kind, string $health, string $message, string ...$codes): array
            => ['time' => $this->start() - 60 * $minutes] + compact('card', 'kind', 'health', 'codes', 'message');
        [$h100, $l40s] = ['The NVIDIA H100 80GB HBM3 at 0000:18:00.0', 'The NVIDIA L40S at 0000:5e:00.0'];
        return [
            $event(551, 'pci-18-00-0', 'xid', 'critical', "$h100 gave Xid 119: its GSP timed out.", 'xid_hardware'),
            $event(527, 'pci-18-00-0', 'reset', 'ok', "$h100 was reset."),
            $event(12, 'pci-5e-00-0', 'health', 'warning', "$l40s is at 88 °C.", 'card_hot', 'card_throttled'),
        ];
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

    /** When the jobs started. It is a full hour, so that it stays the same from poll to poll. */
    private function start(): float
    {
        return floor($this->time / 3600 - 1) * 3600;
    }

    /**
     * @param Model $model
     * @return array<string, mixed>
     */
    private function card(array $model): array
    {
        $card = new Record($model['card']);
        $status = $this->status($model);
        $used = array_column((array) $status['processes'], 'memory_used', 'partition');
        $partitions = [];
        foreach ($card->records('partitions') as $place => $partition) {
            $bytes = (new Record($used))->int("$place") ?? 0;
            $partitions[] = $partition->values
                + ['memory_used' => $bytes, 'memory_free' => $partition->quantity('memory') - $bytes];
        }
        $since = fn (Record $reservation): array => $reservation->values + ['since' => $this->start()];
        return ['partitions' => $partitions, 'reservations' => array_map($since, $card->records('reservations'))]
            + ['status' => $status] + $model['card'];
    }

    /**
     * @param Model $model
     * @return array<string, mixed>
     */
    private function status(array $model): array
    {
        $figures = self::figures($model, $this->time);
        $load = self::load($model, $this->time);
        $processes = [];
        foreach ($model['processes'] as [$share, $process]) {
            $processes[] = $process + [
                'started_at' => $this->start(),
                'memory_used' => (int) ($figures['memory_used'] * $share),
                'utilization' => $figures['utilization'] === null ? null : round($figures['utilization'] * $share, 2),
            ];
        }
        $moving = array_map(static fn (float $full) => round($full * $load, $full > 1 ? 0 : 2), $model['atFullLoad']);
        return ['processes' => $processes] + $model['status'] + $figures + $moving + [
            'state' => 'ok',
            'health' => 'ok',
            'sampled_at' => $this->time,
            'memory_total' => $model['memory'],
            'memory_free' => $model['memory'] - $figures['memory_used'],
            'power_limit' => $model['watts'][1],
            'throttle_reasons' => [],
            'processes_complete' => true,
        ];
    }

    /**
     * @param Model $model
     * @return array{utilization: float|null, memory_used: int, temperature: float, power: float}
     */
    private static function figures(array $model, float $time): array
    {
        $busy = self::load($model, $time);
        $fill = self::between($model['fill'], self::wave($model, $time, 310));
        return [
            'utilization' => $model['card']['partitions'] === [] ? round($busy, 2) : null,
            'memory_used' => (int) ($model['memory'] * $fill / (1 << 20)) << 20,
            // Heat follows only the slow part of the load.
            'temperature' => round(self::between($model['celsius'], self::wave($model, $time, self::SLOW_PERIOD))),
            'power' => round(self::between($model['watts'], 0.95 * $busy), 1),
        ];
    }

    /** @param Model $model */
    private static function load(array $model, float $time): float
    {
        $wave = static fn (float $period): float => self::wave($model, $time, $period);
        return self::between($model['load'], 0.6 * $wave(self::SLOW_PERIOD) + 0.3 * $wave(23) + 0.1 * $wave(5.3));
    }

    /**
     * @param Model $model
     * @return float from 0 to 1, in a phase of the card's own
     */
    private static function wave(array $model, float $time, float $period): float
    {
        return (1 + sin(2 * M_PI * $time / $period + crc32($model['card']['id']) % 1000)) / 2;
    }

    /** @param array{int|float, int|float} $range */
    private static function between(array $range, float $share): float
    {
        return $range[0] + ($range[1] - $range[0]) * $share;
    }
}
