<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Format\Printable;

/** A piece of one line that is safe to print, whatever a driver or a user put into it. */
final class Text
{
    /** Ranges, since what PCRE counts to a script changes: from Unicode 16 on, \p{Han} includes the middle dot. */
    private const WIDE = '/[\x{1100}-\x{115F}\x{2E80}-\x{303E}\x{3041}-\x{3098}\x{309B}-\x{A4CF}\x{AC00}-\x{D7A3}'
        . '\x{F900}-\x{FAFF}\x{FF01}-\x{FF60}\x{1F300}-\x{1FAFF}\x{20000}-\x{3FFFD}]/u';

    public readonly string $content;

    public function __construct(string $content, public readonly Style $style = Style::Plain)
    {
        $this->content = Printable::line($content);
    }

    public static function from(self|string $text): self
    {
        return is_string($text) ? new self($text) : $text;
    }

    /** A dash for a figure that is missing. */
    public static function orMissing(?string $content, Style $style = Style::Plain): self
    {
        return $content === null ? Style::Dim->of('-') : new self($content, $style);
    }

    /** "1 card", "2 cards" */
    public static function counted(int $count, string $noun): string
    {
        return $count === 1 ? "1 $noun" : "$count {$noun}s";
    }

    /** Ends in an ellipsis where it is wider than that many columns. */
    public function cut(int $columns): self
    {
        if ($this->width() <= $columns) {
            return $this;
        }
        preg_match_all('/\X/u', $this->content, $characters);
        $kept = '';
        foreach ($characters[0] as $character) {
            $columns -= 1 + preg_match(self::WIDE, $character);
            if ($columns < 1) {
                break;
            }
            $kept .= $character;
        }
        return new self("{$kept}…", $this->style);
    }

    /** In terminal columns. */
    public function width(): int
    {
        return (int) preg_match_all('/\X/u', $this->content) + (int) preg_match_all(self::WIDE, $this->content);
    }
}
