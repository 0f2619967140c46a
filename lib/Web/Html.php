<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Format\Printable;

/** An element. Every string given to it is escaped, and there is no way to give it markup. */
final class Html
{
    private const VOID = ['img' => true, 'input' => true, 'link' => true, 'meta' => true];
    private const UNUSUAL = '/[^\t\n -~]+/';

    private function __construct(
        private readonly string $name,
        private readonly string $attributes,
        private readonly string $content,
    ) {
    }

    /**
     * @param string $selector a name and classes, from the source code: "td.number"
     * @param self|string|null|array<self|string|null> ...$children
     */
    public static function tag(string $selector, self|string|array|null ...$children): self
    {
        $content = '';
        foreach ($children as $child) {
            foreach (is_array($child) ? $child : [$child] as $node) {
                $content .= $node instanceof self ? $node->markup() : self::escape($node ?? '');
            }
        }
        $words = explode('.', $selector);
        $name = array_shift($words);
        return new self($name, $words === [] ? '' : ' class="' . implode(' ', $words) . '"', $content);
    }

    /**
     * A link to a view of the dashboard, which may be served from any path.
     *
     * @param array<string, string> $parameters those that are empty are left out
     */
    public static function link(array $parameters, self|string|null ...$children): self
    {
        $query = http_build_query(array_diff($parameters, ['']) ?: ['view' => 'cards'], '', '&');
        return self::tag('a', $children)->with(['href' => "?$query"]);
    }

    /** @param array<string, string|int|float|bool|null> $attributes null and false leave one out */
    public function with(array $attributes): self
    {
        $text = $this->attributes;
        foreach ($attributes as $name => $value) {
            if ($value !== null && $value !== false) {
                $text .= $value === true ? " $name" : " $name=\"" . self::escape((string) $value) . '"';
            }
        }
        return new self($this->name, $text, $this->content);
    }

    /** A style sheet of our own, which is the one text that cannot be escaped. */
    public static function style(string $css): self
    {
        return new self('style', '', $css);
    }

    /**
     * Points the links within at a dashboard elsewhere. Text has its quotes escaped, so only a link can match.
     *
     * @param string|null $base an address that ends in "?" or "&"; null leaves them without a target
     */
    public function linkedTo(?string $base): self
    {
        return new self($this->name, $this->attributes, $base === null
            ? (string) preg_replace('/ href="\?[^"]*"/', '', $this->content)
            : str_replace(' href="?', ' href="' . self::escape($base), $this->content));
    }

    /** Makes the links and forms within hand on a parameter. */
    public function carrying(string $name, string $value): self
    {
        $field = self::tag('input')->with(['type' => 'hidden', 'name' => $name, 'value' => $value])->markup();
        $content = $this->linkedTo("?$name=" . rawurlencode($value) . '&')->content;
        return new self($this->name, $this->attributes, str_replace('</form>', "$field</form>", $content));
    }

    public function markup(): string
    {
        $start = "<$this->name$this->attributes>";
        return isset(self::VOID[$this->name]) ? $start : "$start$this->content</$this->name>";
    }

    /** Control characters are spelled out as on the terminal, but for the line breaks and tabs of a fix. */
    private static function escape(string $text): string
    {
        if (preg_match(self::UNUSUAL, $text) === 1) {
            $text = preg_replace_callback(self::UNUSUAL, static fn ($match) => Printable::line($match[0]), $text);
        }
        return htmlspecialchars((string) $text, ENT_QUOTES, 'UTF-8');
    }
}
