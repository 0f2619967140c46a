<?php

declare(strict_types=1);

namespace OpenCL\Cli;

/** Pads cells into columns. */
final class Table
{
    /**
     * An indented table under its title, or nothing where there are no rows.
     *
     * @param list<list<Text|string>> $rows
     * @return list<list<Text|string>>
     */
    public static function section(string $title, array $rows): array
    {
        return $rows === [] ? [] : [['  ', Style::Bold->of($title)], ...self::layOut($rows, indent: '    '), []];
    }

    /**
     * @param list<list<Text|string>> $rows
     * @param list<int> $rightAligned the columns that hold figures
     * @return list<list<Text|string>> each line's parts, with no space at its end
     */
    public static function layOut(array $rows, array $rightAligned = [], string $indent = '', int $gap = 2): array
    {
        $rows = array_map(static fn (array $row): array => array_map(Text::from(...), $row), $rows);
        $widths = [];
        foreach ($rows as $row) {
            foreach ($row as $column => $cell) {
                $widths[$column] = max($widths[$column] ?? 0, $cell->width());
            }
        }
        $lines = [];
        foreach ($rows as $row) {
            $parts = [];
            $padding = 0;
            foreach ($row as $column => $cell) {
                $slack = $widths[$column] - $cell->width();
                $before = in_array($column, $rightAligned, true) ? $slack : 0;
                $padding += $before;
                if ($cell->content !== '') {
                    array_push($parts, str_repeat(' ', $padding), $cell);
                    $padding = 0;
                }
                $padding += $widths[$column] === 0 ? 0 : $slack - $before + $gap;
            }
            $lines[] = $parts === [] ? [] : [$indent, ...$parts];
        }
        return $lines;
    }
}
