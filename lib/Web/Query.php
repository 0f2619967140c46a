<?php

declare(strict_types=1);

namespace OpenCL\Web;

/** The parameters of a request, checked and trimmed. */
final class Query
{
    private const MAX_LENGTH = 256;

    /** @param array<mixed> $parameters */
    public function __construct(private readonly array $parameters)
    {
    }

    public function has(string $name): bool
    {
        return isset($this->parameters[$name]);
    }

    /** The empty string stands for a parameter that was left out. */
    public function text(string $name): string
    {
        return isset($this->parameters[$name]) ? self::clean($name, $this->parameters[$name]) : '';
    }

    /**
     * @template T of string
     * @param non-empty-list<T> $choices the first is the default
     * @return T
     */
    public function choice(string $name, array $choices): string
    {
        $given = $this->text($name);
        $index = $given === '' ? 0 : array_search(strtolower($given), $choices, true);
        if ($index === false) {
            throw new HttpError("\"$name\" must be one of " . implode(', ', $choices) . ", not \"$given\".", 400);
        }
        return $choices[$index];
    }

    /**
     * Takes both name[]=a&name[]=b, as a form sends it, and name=a,b.
     *
     * @return list<string>
     */
    public function words(string $name, int $limit): array
    {
        $words = [];
        foreach ((array) ($this->parameters[$name] ?? []) as $given) {
            foreach (is_string($given) ? explode(',', $given) : [$given] as $word) {
                $words[] = strtolower(self::clean($name, $word));
            }
        }
        $words = array_values(array_unique(array_diff($words, [''])));
        if (count($words) > $limit) {
            throw new HttpError("\"$name\" takes at most $limit values, not " . count($words) . '.', 400);
        }
        return $words;
    }

    private static function clean(string $name, mixed $value): string
    {
        if (!is_string($value)) {
            throw new HttpError("\"$name\" must be a single value, not a list.", 400);
        }
        $value = trim($value);
        if (preg_match('/^\P{Cc}*$/Du', $value) !== 1) {
            throw new HttpError("\"$name\" must be UTF-8 text without control characters.", 400);
        }
        if (strlen($value) > self::MAX_LENGTH && preg_match_all('/./u', $value) > self::MAX_LENGTH) {
            throw new HttpError("\"$name\" is longer than " . self::MAX_LENGTH . ' characters.', 400);
        }
        return $value;
    }
}
