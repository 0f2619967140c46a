<?php

declare(strict_types=1);

namespace OpenCL;

/**
 * Gives a Status's figures or Hardware's facts by key, for code that walks through Fields.
 *
 * @phpstan-type Value int|float|bool|string|\BackedEnum|list<\BackedEnum>|null
 */
abstract class FieldValues implements \JsonSerializable
{
    /** @return array<string, Value> by key */
    abstract public function values(): array;

    /** @return Value */
    public function get(string $key): mixed
    {
        $values = $this->values();
        return array_key_exists($key, $values) ? $values[$key] : throw new \ValueError("Unknown key \"$key\"");
    }

    /** Null also for a value that is not a number. */
    public function number(string $key): int|float|null
    {
        $value = $this->get($key);
        return is_int($value) || is_float($value) ? $value : null;
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        return $this->values();
    }
}
