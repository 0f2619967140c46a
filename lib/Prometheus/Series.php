<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

/** One row of a query's result. */
final class Series
{
    /** No figure comes near this. Past it, sums and casts to int would overflow. */
    private const LARGEST = 1e18;

    /**
     * @param array<string> $labels
     * @param array<int, float|null> $samples by Unix time, in whole seconds
     */
    private function __construct(public readonly array $labels, public readonly array $samples)
    {
    }

    /** @throws PrometheusError where the row is not as the API describes it */
    public static function fromRow(mixed $row): self
    {
        $row = (array) $row;
        $labels = self::labels($row['metric'] ?? null);
        $samples = [];
        foreach ((array) ($row['values'] ?? [$row['value'] ?? null]) as $pair) {
            [$time, $value] = is_array($pair) ? $pair + [null, null] : [null, null];
            if ((!is_int($time) && !is_float($time)) || abs($time) > self::LARGEST || !is_string($value)) {
                throw self::malformed('samples');
            }
            // Samples are strings, NaN and ±Inf among them.
            $samples[(int) $time] = is_numeric($value) && abs((float) $value) < self::LARGEST ? (float) $value : null;
        }
        return new self($labels, $samples);
    }

    /** A row of a listing, which has no samples. */
    public static function fromLabels(mixed $labels): self
    {
        return new self(self::labels($labels), []);
    }

    /** To Prometheus, an empty label is a missing one. */
    public function label(string $name): ?string
    {
        return ($this->labels[$name] ?? '') === '' ? null : $this->labels[$name];
    }

    /** The one sample of an instant query. */
    public function value(): ?float
    {
        return $this->samples[array_key_first($this->samples) ?? 0] ?? null;
    }

    /** @return array<string> */
    private static function labels(mixed $labels): array
    {
        foreach (is_array($labels) ? $labels : [null] as $text) {
            is_string($text) || throw self::malformed('labels');
        }
        /** @var array<string> $labels */
        return $labels;
    }

    private static function malformed(string $part): PrometheusError
    {
        $message = "Prometheus's answer has a row whose $part are malformed. Check OPENCL_PROMETHEUS_URL.";
        return new PrometheusError($message, PrometheusError::BAD_ANSWER);
    }
}
