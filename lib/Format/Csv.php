<?php

declare(strict_types=1);

namespace OpenCL\Format;

/**
 * A table as RFC 4180 has it, in which text stays text for a spreadsheet too.
 *
 * @phpstan-type Cell string|int|float|bool|list<string>|null
 */
final class Csv
{
    /** A formula's first character, also in its full-width form. */
    private const FORMULA = '/^[\s\p{Z}]*[=+\-@＝＋－＠]/u';

    /** What would be read as a number or a date: the driver 580.10 would become 580.1, and 6.1.20 a day in 2020. */
    private const NUMERIC = '/^\s*[\d.][\d.,:\/\s-]*(e[+-]?\d+|%)?\s*$/Di';

    /** What comes to no harm all the same: a job's number, and an IPv4, IPv6 or PCI address. */
    private const UNHARMED = '/^([1-9]\d{0,9}|\d+(\.\d+){3}(:\d+)?|\d*(:\d*){3,}|\d{4,}:\d\d:\d\d\.\d)$/D';

    /**
     * @param list<string> $keys the columns
     * @param iterable<array<string, Cell>> $rows
     */
    public static function table(array $keys, iterable $rows): string
    {
        $text = self::line($keys) . "\r\n";
        foreach ($rows as $row) {
            $text .= self::line(array_map(static fn (string $key) => $row[$key] ?? null, $keys)) . "\r\n";
        }
        return $text;
    }

    /**
     * @param list<Cell> $cells
     * @param bool $guardsNumbers false for a script, which needs a version such as 580.10 as it is
     */
    public static function line(array $cells, bool $guardsNumbers = true): string
    {
        return implode(',', array_map(static fn ($cell): string => self::cell($cell, $guardsNumbers), $cells));
    }

    /** @param Cell $value */
    private static function cell(string|int|float|bool|array|null $value, bool $guardsNumbers): string
    {
        if (!is_string($value) && !is_array($value)) {
            return $value === null ? '' : json_encode($value, JSON_THROW_ON_ERROR);
        }
        $text = Printable::line(implode(' ', (array) $value));
        $isNumeric = preg_match(self::NUMERIC, $text) === 1 && preg_match(self::UNHARMED, $text) !== 1;
        $text = ($guardsNumbers && $isNumeric) || preg_match(self::FORMULA, $text) === 1 ? "'$text" : $text;
        return strpbrk($text, '",') === false ? $text : '"' . str_replace('"', '""', $text) . '"';
    }
}
