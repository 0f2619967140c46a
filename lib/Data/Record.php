<?php

declare(strict_types=1);

namespace OpenCL\Data;

use OpenCL\Exception\InvalidInventory;

/**
 * One map of an inventory, read with its types checked. A key that is missing reads as null, so that files of earlier
 * releases open, and a key that nothing asks for does no harm.
 *
 * PHP compiles a function with a leading backslash to one instruction, and a card has a hundred values.
 *
 * @internal
 */
final class Record
{
    /**
     * @param array<mixed> $values
     * @param string $path where it stands in the inventory, for messages: "cards[0].status."
     */
    public function __construct(
        public readonly array $values,
        private readonly string $path = '',
        private readonly int $maxTextBytes = PHP_INT_MAX,
    ) {
    }

    public function has(string $key): bool
    {
        return isset($this->values[$key]);
    }

    /** A name, a version or a word. */
    public function text(string $key): ?string
    {
        $value = $this->values[$key] ?? null;
        if ($value === null || (\is_string($value) && \strlen($value) <= $this->maxTextBytes)) {
            return $value;
        }
        throw \is_string($value)
            ? new InvalidInventory($this->name($key) . " is longer than the limit of $this->maxTextBytes bytes")
            : $this->mismatch($key, 'text');
    }

    /** Sentences or a list, of any length. */
    public function longText(string $key): ?string
    {
        $value = $this->values[$key] ?? null;
        return $value === null || \is_string($value) ? $value : throw $this->mismatch($key, 'text');
    }

    public function requiredText(string $key): string
    {
        return $this->text($key) ?? throw $this->missing($key);
    }

    public function bool(string $key): ?bool
    {
        $value = $this->values[$key] ?? null;
        return $value === null || \is_bool($value) ? $value : throw $this->mismatch($key, 'true or false');
    }

    public function float(string $key): ?float
    {
        $value = $this->values[$key] ?? null;
        if ($value === null) {
            return null;
        }
        // A time that is larger cannot be made into a date, and no other such figure comes near.
        if ((\is_float($value) || \is_int($value)) && $value < 1e18 && $value > -1e18) {
            return $value;
        }
        // What is no number at all gets that message.
        $this->quantity($key);
        throw $this->mismatch($key, 'a number below 1e18');
    }

    public function int(string $key): ?int
    {
        $value = $this->values[$key] ?? null;
        $value = $value === null || \is_int($value) ? $value : $this->quantity($key);
        return \is_float($value) ? throw $this->mismatch($key, 'a whole number') : $value;
    }

    /** A whole number is returned as an int, also where another program wrote it as 1e9 or 16.0. */
    public function quantity(string $key): int|float|null
    {
        $value = $this->values[$key] ?? null;
        if (\is_float($value) && is_finite($value)) {
            return abs($value) < PHP_INT_MAX && floor($value) === $value ? (int) $value : $value;
        }
        return $value === null || \is_int($value) ? $value : throw $this->mismatch($key, 'a number');
    }

    /**
     * @template Word of \BackedEnum
     * @param \Closure(string): ?Word $tryFrom
     * @return Word|null
     */
    public function word(string $key, \Closure $tryFrom): ?\BackedEnum
    {
        $value = $this->values[$key] ?? null;
        if ($value === null) {
            return null;
        }
        return (\is_string($value) ? $tryFrom($value) : null) ?? $this->requiredWord($key, $tryFrom);
    }

    /**
     * @template Word of \BackedEnum
     * @param \Closure(string): ?Word $tryFrom
     * @return list<Word>|null
     */
    public function words(string $key, \Closure $tryFrom): ?array
    {
        $list = $this->record($key);
        $words = array_map(static fn ($key) => $list->requiredWord("$key", $tryFrom), array_keys($list->values));
        return $this->has($key) ? $words : null;
    }

    /**
     * @template Word of \BackedEnum
     * @param \Closure(string): ?Word $tryFrom
     * @param string $fallback stands for the words of later releases
     * @return Word
     */
    public function requiredWord(string $key, \Closure $tryFrom, string $fallback = 'unknown'): \BackedEnum
    {
        // People write fixtures by hand, and "Critical" must not read as unknown.
        return $tryFrom(strtolower(trim($this->requiredText($key)))) ?? $tryFrom($fallback)
            ?? throw new \LogicException("The enum of $key has no case \"$fallback\"");
    }

    /** @return list<string> empty where the key is missing */
    public function texts(string $key): array
    {
        $list = $this->record($key);
        return array_map(static fn ($key): string => $list->requiredText("$key"), array_keys($list->values));
    }

    /** @return array<string, string> empty where the key is missing */
    public function map(string $key): array
    {
        $map = $this->record($key);
        $texts = [];
        foreach (array_keys($map->values) as $name) {
            \is_string($name) || throw $this->mismatch($key, 'an object');
            $texts[$name] = $map->requiredText($name);
        }
        return $texts;
    }

    /** @return list<int|float|null> */
    public function quantities(string $key): array
    {
        $list = $this->record($key);
        return array_map(static fn ($key) => $list->quantity("$key"), array_keys($list->values));
    }

    /** Empty where the key is missing. */
    public function record(string $key): self
    {
        $value = $this->values[$key] ?? [];
        return \is_array($value)
            ? new self($value, $this->name($key) . '.', $this->maxTextBytes)
            : throw $this->mismatch($key, 'an object');
    }

    /** @return list<self> empty where the key is missing */
    public function records(string $key): array
    {
        $value = $this->values[$key] ?? [];
        if (!\is_array($value) || !array_is_list($value)) {
            throw $this->mismatch($key, 'a list');
        }
        return $value === [] ? [] : array_values($this->record($key)->children());
    }

    /** @return array<self> each value, by its key */
    public function children(): array
    {
        $keys = array_keys($this->values);
        return array_combine($keys, array_map(fn (int|string $key): self => $this->record("$key"), $keys));
    }

    public function missing(string $key): InvalidInventory
    {
        return new InvalidInventory($this->name($key) . ' is missing');
    }

    public function mismatch(string $key, string $expected): InvalidInventory
    {
        $value = $this->values[$key] ?? null;
        $found = match (true) {
            \is_string($value) => 'text',
            \is_array($value) => array_is_list($value) ? 'a list' : 'an object',
            is_scalar($value) => var_export($value, true),
            default => get_debug_type($value),
        };
        return new InvalidInventory($this->name($key) . " must be $expected, not $found");
    }

    private function name(string $key): string
    {
        return is_numeric($key) ? rtrim($this->path, '.') . "[$key]" : $this->path . $key;
    }
}
