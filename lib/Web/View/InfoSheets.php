<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Device;
use OpenCL\Format\Info;
use OpenCL\Format\Queries;
use OpenCL\Web\Html;

/** A driver's answers, a panel for each section, in rows that web/assets/search.js can find. */
final class InfoSheets
{
    /** @var array<string, array<string, string>> */
    private static array $constants = [];

    /** @return list<Html> */
    public static function of(Device $device): array
    {
        $sheets = [];
        foreach (Info::sections($device->info) + ['Platform' => $device->platform->info] as $title => $values) {
            $table = $title === 'Platform' ? 'platform' : 'device';
            $rows = [];
            foreach ($values as $key => $value) {
                $terms = self::constants($table, $key) . self::exact($value);
                $rows[] = self::row(Html::tag('code', $key), [self::value($key, $value, $table)], $terms);
            }
            $sheets[] = self::sheet($title, Html::tag('dl', $rows));
        }
        return $sheets;
    }

    public static function sheet(string $title, Html $list): Html
    {
        return Html::tag('section.sheet.panel', Html::tag('h3', $title), $list)->with(['data-group' => $title]);
    }

    /**
     * @param list<Html|string|null> $content
     * @param string $terms search terms that find the row, though it does not show them
     */
    public static function row(Html|string $label, array $content, string $terms = ''): Html
    {
        return Html::tag('div', Html::tag('dt', $label), ' ', Html::tag('dd', $content))
            ->with(['data-row' => trim($terms)]);
    }

    /** @param 'device'|'platform' $table */
    public static function value(string $key, mixed $value, string $table = 'device'): Html|string
    {
        $lines = Info::lines($key, $value, $table);
        return match (count($lines)) {
            0 => Parts::value($value === null ? null : ''),
            1 => $lines[0],
            default => Html::tag('ul.words', array_map(static fn ($line): Html => Html::tag('li', $line, ' '), $lines)),
        };
    }

    public static function caveat(?string $text): ?Html
    {
        return $text === null ? null : Html::tag('small.caveat', " $text");
    }

    public static function note(?string $text): ?Html
    {
        return $text === null ? null : Html::tag('small.note', " $text");
    }

    /** All the digits of a number, which its row may show rounded or as a word. */
    public static function exact(mixed $value): string
    {
        return is_int($value) ? (string) $value : (is_float($value) ? sprintf('%.0f', $value) : '');
    }

    /**
     * The names of a key's constant and of its aliases, each with a space after it.
     *
     * @param 'device'|'platform' $table
     */
    public static function constants(string $table, string $key): string
    {
        if (!isset(self::$constants[$table])) {
            foreach (Queries::names($table) as $name => $itsKey) {
                self::$constants[$table][$itsKey] = (self::$constants[$table][$itsKey] ?? '') . "$name ";
            }
        }
        return self::$constants[$table][$key] ?? '';
    }
}
