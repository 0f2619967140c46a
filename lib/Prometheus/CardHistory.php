<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

/** The history of one card's id, which is that of a slot. Its JSON is its properties. */
final class CardHistory
{
    public const FIGURES = ['utilization', 'memory_used', 'temperature', 'power'];
    public const LIMITS = ['memory_used' => 'memory_total', 'power' => 'power_limit'];

    /** Of the card that was last in the slot. */
    public readonly ?string $name;
    /** @var list<array{time: int, former_name: string|null}> when another card took the slot */
    public readonly array $replacements;
    /** @var array<string, list<float|null>> the mean of each step, by key */
    public readonly array $figures;
    /** @var array<string, list<float|null>> the highest of each step */
    public readonly array $peaks;
    /** @var array<string, array{mean: float|null, highest: float|null, limit: float|null}> */
    public readonly array $summary;

    /**
     * @param array<string, list<Series>> $answers by History's query
     * @param array<int, float> $scrapes how often its host was scraped in each step, failures included
     * @param list<int> $times the end of each step
     */
    public function __construct(public readonly string $id, array $answers, array $scrapes, array $times, int $step)
    {
        [$this->name, $this->replacements] = self::identity($answers['identity'], $answers['present'][0] ?? null);
        $values = [];
        foreach (['mean', 'highest', 'count'] as $statistic) {
            foreach ($answers[$statistic] ?? [] as $series) {
                $samples = array_intersect_key(array_filter($series->samples, is_float(...)), array_flip($times));
                $values[(string) $series->label('key')][$statistic] = $samples;
            }
        }
        $stale = self::staleSteps($values['sampled_at']['highest'] ?? [], $step);
        $figures = $peaks = $summary = [];
        foreach (self::FIGURES as $key) {
            $steps = [];
            foreach (array_diff_key($values[$key]['mean'] ?? [], $stale) as $time => $mean) {
                $count = max($values[$key]['count'][$time] ?? 1.0, 1.0);
                $steps[$time] = compact('mean', 'count') + ['highest' => $values[$key]['highest'][$time] ?? $mean];
            }
            $history = new FigureHistory($steps, $scrapes);
            $limits = $values[self::LIMITS[$key] ?? '']['highest'] ?? [];
            $figures[$key] = $history->points('mean', $times);
            $peaks[$key] = $history->points('highest', $times);
            $summary[$key] = [
                'mean' => $history->mean(),
                'highest' => $history->highest(),
                'limit' => $limits === [] ? null : max($limits),
            ];
        }
        [$this->figures, $this->peaks, $this->summary] = [$figures, $peaks, $summary];
    }

    /**
     * @param list<Series> $identities the steps in which the slot had each name and UUID
     * @return array{string|null, list<array{time: int, former_name: string|null}>} the name and the replacements
     */
    private static function identity(array $identities, ?Series $present): array
    {
        $isPresent = static fn (Series $one): bool
            => [$one->label('name'), $one->label('uuid')] === [$present?->label('name'), $present?->label('uuid')];
        $recency = static fn (Series $one): array => [array_key_last($one->samples), $isPresent($one)];
        usort($identities, static fn (Series $a, Series $b): int => $recency($a) <=> $recency($b));
        $sightings = [];
        foreach ($identities as $order => $identity) {
            foreach (array_keys($identity->samples) as $time) {
                $sightings[] = [$time, $order];
            }
        }
        sort($sightings);
        $name = $uuid = null;
        $replacements = [];
        foreach ($sightings as [$time, $order]) {
            [$newName, $newUuid] = [$identities[$order]->label('name'), $identities[$order]->label('uuid')];
            // A card's name changes with its drivers, and a card that does not answer may give no UUID.
            [$old, $new] = $uuid === null && $newUuid === null ? [$name, $newName] : [$uuid, $newUuid];
            if ($old !== null && $new !== null && $old !== $new) {
                $replacements[] = ['time' => $time, 'former_name' => $name];
            }
            [$name, $uuid] = [$newName ?? $name, $newUuid ?? $uuid];
        }
        return [$name, $replacements];
    }

    /**
     * The steps that only repeat an old reading, as when a textfile's job has stopped or a sensor hangs.
     *
     * @param array<int, float> $sampledAt for each step's time, when its newest reading was taken
     * @return array<int, true> by the step's time
     */
    private static function staleSteps(array $sampledAt, int $step): array
    {
        $lastStepOfReading = array_flip(array_map(strval(...), $sampledAt));
        $stale = [];
        $previous = null;
        foreach ($sampledAt as $time => $readingTime) {
            // Once a reading has grown stale, all its repeats are dropped, and not only those past the limit.
            $stepEnd = $readingTime === $previous ? $lastStepOfReading["$readingTime"] : $time;
            if ($stepEnd - $step - $readingTime > Fleet::STALE_SECONDS) {
                $stale[$time] = true;
            }
            $previous = $readingTime;
        }
        return $stale;
    }
}
