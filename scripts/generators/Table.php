<?php

declare(strict_types=1);

namespace OpenCL\Generators;

/** Reads the .def files under src/core/, in which each row is one line: MACRO(argument, "argument", …). */
final class Table
{
    /**
     * @template Column of string
     * @param list<Column> $columns
     * @return list<array<Column, string>>
     */
    public static function rows(string $name, array $columns): array
    {
        $rows = [];
        foreach (file(__DIR__ . "/../../src/core/$name.def") ?: [] as $number => $line) {
            if (preg_match('/^[A-Z]+\((.*)\)/', $line, $match) !== 1) {
                continue;
            }
            preg_match_all('/"(?:[^"\\\\]|\\\\.)*"|[^",\s][^",]*/', $match[1], $arguments);
            if (count($arguments[0]) !== count($columns)) {
                $place = "src/core/$name.def:" . ($number + 1);
                throw new \UnexpectedValueException("$place must have the columns " . implode(', ', $columns));
            }
            $rows[] = array_combine($columns, array_map(self::unquote(...), $arguments[0]));
        }
        return $rows;
    }

    private static function unquote(string $argument): string
    {
        return $argument[0] === '"' ? stripcslashes(substr($argument, 1, -1)) : $argument;
    }
}
