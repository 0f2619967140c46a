<?php

declare(strict_types=1);

namespace OpenCL\Format;

/** Makes what a driver or a user wrote fit to show. */
final class Printable
{
    /** Controls, line separators, and the marks that reorder the text around them. */
    private const UNPRINTABLE = '/[\p{Cc}\x{2028}-\x{202E}\x{2066}-\x{2069}]/u';

    /** One line of valid UTF-8, with an escape such as \u001b for each character that is not printable. */
    public static function line(string $text): string
    {
        $valid = htmlspecialchars_decode(htmlspecialchars($text, ENT_NOQUOTES | ENT_SUBSTITUTE, 'UTF-8'));
        return (string) preg_replace_callback(self::UNPRINTABLE, self::escape(...), $valid);
    }

    /** @param array<string> $match */
    private static function escape(array $match): string
    {
        return $match[0] === "\x7F" ? '\u007f' : trim((string) json_encode($match[0]), '"');
    }
}
