<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Format\Printable;
use OpenCL\Machine;

/**
 * An element. Every string given to it is escaped, and only the source code can give it markup.
 * A backslash before one of PHP's functions lets the compiler inline it.
 */
final class Html
{
    private const VOID = ['img' => true, 'input' => true, 'link' => true, 'meta' => true];
    /** All that is not plainly text. Most strings have none of it, and are passed as they are. */
    private const SPECIAL = '/[&<>"\'\p{C}\p{Zl}\p{Zp}]/u';
    private const UNUSUAL = '/[^\t\n -~]+/';

    /** It is never changed. To declare it readonly would slow a page down by a tenth. */
    private function __construct(private string $markup)
    {
    }

    /**
     * @param string $selector a name and classes, from the source code: "td.number"
     * @param self|string|null|array<self|string|null> ...$children
     */
    public static function tag(string $selector, self|string|array|null ...$children): self
    {
        $words = explode('.', $selector, 2);
        $start = isset($words[1]) ? "<$words[0] class=\"" . strtr($words[1], '.', ' ') . '">' : "<$selector>";
        return new self(isset(self::VOID[$words[0]]) ? $start : $start . self::join($children) . "</$words[0]>");
    }

    /**
     * An element with others in it, at the cost of one. It is for the tiles, which widgets add to every page of a site.
     *
     * @param literal-string $template with %s for each value, and with its attributes in double quotes
     * @param self|string|int|null|array<self|string|null> ...$values
     */
    public static function fill(string $template, self|string|int|array|null ...$values): self
    {
        $texts = [];
        foreach ($values as $value) {
            $texts[] = match (true) {
                \is_string($value) => \preg_match(self::SPECIAL, $value) === 0 ? $value : self::escape($value),
                $value instanceof self => $value->markup,
                default => \is_array($value) ? self::join($value) : $value,
            };
        }
        return new self(vsprintf($template, $texts));
    }

    /**
     * A link to a view of the dashboard, which may be served from any path.
     *
     * @param array<string, string> $parameters those that are empty are left out
     */
    public static function link(array $parameters, self|string|null ...$children): self
    {
        $query = http_build_query(array_diff($parameters, ['']) ?: ['view' => 'cards'], '', '&');
        return self::fill('<a href="?%s">%s</a>', $query, $children);
    }

    /** @param array<string, string|int|float|bool|null> $attributes null and false leave one out */
    public function with(array $attributes): self
    {
        $text = '';
        foreach ($attributes as $name => $value) {
            if ($value !== null && $value !== false) {
                $value = \is_string($value) ? self::escape($value) : $value;
                $text .= $value === true ? " $name" : " $name=\"$value\"";
            }
        }
        return new self(substr_replace($this->markup, $text, (int) strpos($this->markup, '>'), 0));
    }

    /** @param \Closure(): self $render as for Machine::memoize() */
    public static function memoized(Machine $machine, string $key, \Closure $render): self
    {
        return new self($machine->memoize("html $key", static fn (): string => $render()->markup));
    }

    /** A style sheet of our own, which is the one text that cannot be escaped. */
    public static function style(string $css): self
    {
        return new self("<style>$css</style>");
    }

    /**
     * Points the links within at a dashboard elsewhere. Text has its quotes escaped, so only a link can match.
     *
     * @param string|null $base an address that ends in "?" or "&"; null leaves them without a target
     */
    public function linkedTo(?string $base): self
    {
        return new self($base === null
            ? (string) preg_replace('/ href="\?[^"]*"/', '', $this->markup)
            : str_replace(' href="?', ' href="' . self::escape($base), $this->markup));
    }

    /** Makes the links and forms within hand on a parameter. */
    public function carrying(string $name, string $value): self
    {
        $field = self::tag('input')->with(['type' => 'hidden', 'name' => $name, 'value' => $value])->markup();
        $markup = $this->linkedTo("?$name=" . rawurlencode($value) . '&')->markup;
        return new self(str_replace('</form>', "$field</form>", $markup));
    }

    public function markup(): string
    {
        return $this->markup;
    }

    /** @param array<self|string|null|array<self|string|null>> $nodes */
    private static function join(array $nodes): string
    {
        $markup = '';
        foreach ($nodes as $node) {
            if ($node instanceof self) {
                $markup .= $node->markup;
            } elseif ($node !== null) {
                $markup .= \is_array($node) ? self::join($node) : self::escape($node);
            }
        }
        return $markup;
    }

    /** Control characters are spelled out as on the terminal, but for the line breaks and tabs of a fix. */
    private static function escape(string $text): string
    {
        if (\preg_match(self::SPECIAL, $text) === 0) {
            return $text;
        }
        if (\preg_match(self::UNUSUAL, $text) === 1) {
            $text = preg_replace_callback(self::UNUSUAL, static fn ($match) => Printable::line($match[0]), $text);
        }
        return htmlspecialchars((string) $text, ENT_QUOTES, 'UTF-8');
    }
}
