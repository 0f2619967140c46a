<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

/** The requests of Prometheus's API, and text that is safe in PromQL. */
final class Api
{
    /** @param int|null $time null for now, by Prometheus's clock */
    public static function instant(string $query, ?int $time = null): string
    {
        return self::target('query', compact('query', 'time'));
    }

    public static function range(string $query, int $start, int $end, int $step): string
    {
        return self::target('query_range', compact('query', 'start', 'end', 'step'));
    }

    /** The labels of the series that have existed since a time. They come from the index, so no sample is read. */
    public static function seenSince(string $selector, int $start): string
    {
        return self::target('series', ['match[]' => $selector, 'start' => $start]);
    }

    /** A matcher for a label that is this text, in any letter case. */
    public static function anyCase(string $label, string $text): string
    {
        return self::matching($label, '(?i)' . self::literal($text));
    }

    /** Prometheus looks such a list up in its index, and runs no regular expression. */
    public static function exactlyOneOf(string $label, string ...$texts): string
    {
        return self::matching($label, implode('|', array_map(self::literal(...), $texts)));
    }

    /** A matcher for a label that fits a regular expression. */
    public static function matching(string $label, string $pattern): string
    {
        // PromQL escapes as Go does, which reads JSON's escapes but for \/ and surrogates.
        $flags = JSON_THROW_ON_ERROR | JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE | JSON_INVALID_UTF8_SUBSTITUTE;
        return "$label=~" . json_encode($pattern, $flags);
    }

    /** A text as part of a regular expression. */
    public static function literal(string $text): string
    {
        return addcslashes($text, '\.+*?()|[]{}^$');
    }

    /** @param array<string, int|string|null> $parameters */
    private static function target(string $endpoint, array $parameters): string
    {
        return "/api/v1/$endpoint?" . http_build_query($parameters, '', '&');
    }
}
