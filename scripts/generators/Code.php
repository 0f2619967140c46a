<?php

declare(strict_types=1);

namespace OpenCL\Generators;

/** Pieces of the PHP that the generators write. */
final class Code
{
    private const WIDTH = 120;

    /** MemoryUsed for memory_used or MEMORY_USED. */
    public static function name(string $words): string
    {
        return str_replace('_', '', ucwords(strtolower($words), '_'));
    }

    /** @param string $tables where the file follows from, under src/core/ */
    public static function file(string $tables, string $code, string $namespace = 'OpenCL'): string
    {
        return "<?php\n\n// scripts/generate writes this file from src/core/$tables.\n\n"
            . "declare(strict_types=1);\n\nnamespace $namespace;\n\n" . rtrim($code) . "\n";
    }

    /** A doc comment for a member of a class. */
    public static function comment(string $text, string $tag = ''): string
    {
        if ($tag === '' && strlen("    /** $text */") <= self::WIDTH) {
            return "    /** $text */\n";
        }
        $lines = wordwrap($text, self::WIDTH - strlen('     * '), "\n     * ");
        return "    /**\n     * $lines\n" . ($tag === '' ? '' : "     *\n     * $tag\n") . "     */\n";
    }

    /** A string literal that fits a line after `$indent` columns, in pieces where it must be. */
    public static function string(string $text, int $indent): string
    {
        $pieces = explode("\n", wordwrap($text, self::WIDTH - $indent - 12, " \n"));
        $literals = array_map(static fn (string $piece): string => var_export($piece, true), $pieces);
        return implode("\n" . str_repeat(' ', $indent) . '. ', $literals);
    }
}
