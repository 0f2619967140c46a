<?php

declare(strict_types=1);

namespace OpenCL\Format;

use OpenCL\Unit;

/** Figures in base units, as people read them. Null stays null, so that each view marks a missing figure its way. */
final class Units
{
    private const DECIMAL = ['', 'k', 'M', 'G', 'T', 'P', 'E'];
    private const BINARY = ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];

    /** A fact or a figure, by its unit. */
    public static function format(Unit $unit, mixed $value): ?string
    {
        if (\is_array($value)) {
            $words = array_map(static fn ($word): ?string => self::format($unit, $word), $value);
            return $words === [] ? 'none' : implode(', ', $words);
        }
        return match (true) {
            \is_int($value), \is_float($value) => self::number($unit, $value),
            $value instanceof \BackedEnum => strtr((string) $value->value, '_', ' '),
            \is_bool($value) => $value ? 'yes' : 'no',
            \is_string($value) => $value,
            default => null,
        };
    }

    /**
     * "79.18 GiB", "50 MiB"
     *
     * @return ($bytes is null ? null : string)
     */
    public static function bytes(int|float|null $bytes): ?string
    {
        return $bytes === null ? null : self::scaled($bytes, 1024, self::BINARY, 'B');
    }

    /**
     * "66.91 TFLOPS", "16.73 TIOPS", "3.35 TB/s"
     *
     * @return ($perSecond is null ? null : string)
     */
    public static function rate(int|float|null $perSecond, string $unit): ?string
    {
        return $perSecond === null ? null : self::scaled($perSecond, 1000, self::DECIMAL, $unit);
    }

    /**
     * "1980 MHz"
     *
     * @return ($hertz is null ? null : string)
     */
    public static function frequency(int|float|null $hertz): ?string
    {
        return self::whole($hertz, 1e-6, ' MHz');
    }

    /**
     * "87%" for 0.87
     *
     * @return ($fraction is null ? null : string)
     */
    public static function percent(int|float|null $fraction): ?string
    {
        return self::whole($fraction, 100, '%');
    }

    /** @return ($celsius is null ? null : string) */
    public static function temperature(int|float|null $celsius): ?string
    {
        return self::whole($celsius, 1, ' °C');
    }

    /** @return ($watts is null ? null : string) */
    public static function power(int|float|null $watts): ?string
    {
        return self::whole($watts, 1, ' W');
    }

    public static function duration(int $seconds): string
    {
        return match (true) {
            $seconds < 120 => "$seconds s",
            $seconds < 7200 => intdiv($seconds, 60) . ' min',
            default => intdiv($seconds, 3600) . ' h',
        };
    }

    private static function number(Unit $unit, int|float $value): string
    {
        return match ($unit) {
            Unit::Ratio => self::percent($value),
            Unit::Bytes => self::bytes($value),
            Unit::ByteRate => self::rate($value, 'B/s'),
            Unit::Celsius => self::temperature($value),
            Unit::Watts => $value < 1e4 ? self::power($value) : self::rate($value, 'W'),
            Unit::Joules => self::rate($value / 3600, 'Wh'),
            Unit::Hertz => self::frequency($value),
            Unit::Time => gmdate('Y-m-d H:i:s', (int) $value) . ' UTC',
            default => self::whole($value, 1, ''),
        };
    }

    /** @return ($value is null ? null : string) */
    private static function whole(int|float|null $value, float $factor, string $unit): ?string
    {
        // The product of 0.285 and 100 lies just below 28.5, and from PHP 8.4 on one rounding would give 28.
        return $value === null ? null : number_format(round($value * $factor, 9), 0, '.', '') . $unit;
    }

    /** @param non-empty-list<string> $prefixes */
    private static function scaled(int|float $value, int $step, array $prefixes, string $unit): string
    {
        for ($power = 0; round(abs($value), 2) >= $step && $power < count($prefixes) - 1; $power++) {
            $value /= $step;
        }
        return rtrim(rtrim(number_format($value, 2, '.', ''), '0'), '.') . " $prefixes[$power]$unit";
    }
}
