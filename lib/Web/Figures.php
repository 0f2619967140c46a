<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Field;
use OpenCL\Fields;
use OpenCL\Format\Units;
use OpenCL\Unit;

/** Reads figures by key from one card's status, from a sum of cards, or from Prometheus's copy of either. */
final class Figures
{
    /** @var array<string, Field>|null */
    private static ?array $charted = null;

    /** @return array<string, Field> the figures that get a gauge, by key */
    public static function charted(): array
    {
        return self::$charted ??= array_filter(Fields::figures(), static fn (Field $field): bool => $field->isCharted);
    }

    /** @param array<string, mixed> $figures */
    public static function number(array $figures, string $key): int|float|null
    {
        $value = $figures[$key] ?? null;
        return \is_int($value) || \is_float($value) ? $value : null;
    }

    public static function text(string $key, mixed $value): ?string
    {
        return Units::format(Fields::figures()[$key]->unit, $value);
    }

    /**
     * The value at which a figure's meter and chart are full.
     *
     * @param array<string, mixed> $figures
     */
    public static function full(array $figures, string $key): int|float|null
    {
        $field = Fields::figures()[$key];
        return match ($field->unit) {
            Unit::Ratio => 1,
            Unit::Celsius => 100,
            default => self::number($figures, $field->whole ?? ''),
        };
    }
}
