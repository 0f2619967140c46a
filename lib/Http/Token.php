<?php

declare(strict_types=1);

namespace OpenCL\Http;

/**
 * A bearer token. No property holds it, because var_export() and the dumps and error pages of frameworks show even
 * private ones, whatever __debugInfo() says.
 *
 * @internal
 */
final class Token
{
    /** @var \WeakMap<self, string> */
    private static \WeakMap $texts;

    /** It drops the white space and the byte order mark that an editor may have saved with the text. */
    public function __construct(#[\SensitiveParameter] string $text)
    {
        self::$texts ??= new \WeakMap();
        self::$texts[$this] = trim(str_replace("\u{FEFF}", '', $text));
    }

    public function text(): string
    {
        return self::$texts[$this];
    }
}
