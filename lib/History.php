<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;

/** The last minutes of a card's charted figures. */
final class History implements \JsonSerializable
{
    /** @var list<float> Unix times, the oldest first */
    public readonly array $times;
    /** @var array<string, list<int|float|null>> by a figure's key, a value for each time; null marks a gap */
    public readonly array $series;

    /** @internal */
    public function __construct(Record $record)
    {
        $this->times = array_map(floatval(...), $record->quantities('times'));
        $charted = array_filter(Fields::figures(), static fn (Field $field): bool => $field->isCharted);
        $this->series = array_map(static fn (Field $field): array => $record->quantities($field->key), $charted);
        foreach (array_filter($this->series) as $key => $values) {
            count($values) === count($this->times) || throw $record->mismatch($key, 'as long as the times');
        }
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        return ['times' => $this->times, ...$this->series];
    }
}
