<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Card;
use OpenCL\Fields;
use OpenCL\Format\SpecsText;
use OpenCL\Machine;

/**
 * The keys that `status --query` names, and their values for each card, in base units.
 *
 * @phpstan-type Cell string|int|float|bool|list<string>|null
 */
final class StatusQuery
{
    public const DEFAULT = 'number,id,name,health,temperature,utilization,memory_used,memory_total,power';

    private const OF_STATUS = ['state', 'reason', 'health', 'source', 'sampled_at'];

    /** @var array<string, array{string, string}> by a column's heading, the part of a card that has it, and its key */
    private array $columns = [];

    public function __construct(string $keys)
    {
        $known = self::known();
        foreach (preg_split('/[\s,]+/', strtolower($keys), flags: PREG_SPLIT_NO_EMPTY) ?: [] as $key) {
            $this->columns[$key] = $known[$key] ?? throw UsageError::unknown('key', $key, $known);
        }
        if ($this->columns === []) {
            throw new UsageError('--query needs keys, such as id,temperature,utilization');
        }
    }

    /** @return list<string> */
    public function headings(): array
    {
        return array_keys($this->columns);
    }

    /** @return list<array<string, Cell>> a row for each card, by heading */
    public function rows(Machine $machine): array
    {
        $rows = [];
        foreach (Numbers::cards($machine) as $number => $card) {
            $parts = self::parts($machine, $number, $card);
            $rows[] = array_map(static fn (array $column) => $parts[$column[0]][$column[1]] ?? null, $this->columns);
        }
        return $rows;
    }

    /** @return array<string, array<string, Cell>> */
    private static function parts(Machine $machine, int $number, Card $card): array
    {
        $own = ['number' => $number, 'id' => $card->id, 'host' => $machine->host];
        $parts = ['card' => $own, 'status' => $card->status, 'hardware' => $card->hardware, 'specs' => $card->specs];
        // Through JSON, so that each value is what --json has.
        $flags = JSON_THROW_ON_ERROR | JSON_INVALID_UTF8_SUBSTITUTE;
        /** @var array<string, array<string, Cell>> */
        return json_decode(json_encode($parts, $flags), true);
    }

    /** @return array<string, array{string, string}> */
    private static function known(): array
    {
        $keys = [
            'card' => ['number', 'id', 'host'],
            'status' => [...self::OF_STATUS, ...array_keys(Fields::figures())],
            'hardware' => array_keys(Fields::facts()),
            'specs' => array_keys(SpecsText::LABELS),
        ];
        $known = [];
        foreach ($keys as $part => $names) {
            foreach ($names as $name) {
                // Where two parts have a key, the earlier one gets the bare name: the live clock, and not the peak.
                $known[isset($known[$name]) ? "$part.$name" : $name] = [$part, $name];
            }
        }
        return $known;
    }
}
