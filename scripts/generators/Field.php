<?php

declare(strict_types=1);

namespace OpenCL\Generators;

/** A row of figures.def or facts.def. */
final class Field
{
    /** By the PHP type in units.def: the property's type, the array's type, and how a Record gives the value. */
    private const TYPES = [
        'FLOAT' => ['?float', 'float', 'float(%s)'],
        'INT' => ['?int', 'int', 'int(%s)'],
        'QUANTITY' => ['int|float|null', 'int|float', 'quantity(%s)'],
        'BOOL' => ['?bool', 'bool', 'bool(%s)'],
        'STRING' => ['?string', 'string', 'text(%s)'],
        'WORD' => ['?ENUM', 'OpenCLENUM', 'word(%s, ENUM::tryFrom(...))'],
        'WORDS' => ['?array', 'list<OpenCLENUM>', 'words(%s, ENUM::tryFrom(...))'],
    ];

    /** In these units a value can pass a 32-bit PHP's integers, and is then a float. */
    private const QUANTITIES = ['BYTES', 'HERTZ'];

    public readonly string $property;
    public readonly string $propertyType;
    public readonly string $arrayType;
    public readonly string $read;
    public readonly string $symbol;
    /** The enum of its words, or "". */
    public readonly string $enum;

    private function __construct(
        public readonly string $key,
        public readonly string $unit,
        public readonly string $label,
        public readonly string $metric,
        public readonly string $meaning,
        public readonly string $use = 'FACT',
        public readonly string $whole = '',
        public readonly string $privacy = 'PUBLIC',
    ) {
        ['type' => $type, 'symbol' => $symbol] = self::units()[$unit];
        [$this->enum, $this->symbol] = isset(Words::SETS[$symbol]) ? [$symbol, ''] : ['', $symbol];
        $types = self::TYPES[in_array($unit, self::QUANTITIES, true) ? 'QUANTITY' : $type];
        [$this->propertyType, $this->arrayType, $read] = str_replace('ENUM', $this->enum, $types);
        $this->read = sprintf($read, "'$key'");
        $this->property = lcfirst(Code::name($key));
    }

    /** @return list<self> */
    public static function figures(): array
    {
        $columns = ['id', 'key', 'unit', 'least', 'most', 'use', 'whole', 'label', 'metric', 'meaning'];
        return array_map(self::fromRow(...), Table::rows('gpu/figures', $columns));
    }

    /** @return list<self> */
    public static function facts(): array
    {
        $columns = ['id', 'key', 'unit', 'least', 'most', 'privacy', 'label', 'metric', 'meaning'];
        return array_map(self::fromRow(...), Table::rows('gpu/facts', $columns));
    }

    /** @return array<array<'id'|'type'|'symbol', string>> by id */
    public static function units(): array
    {
        return array_column(Table::rows('gpu/units', ['id', 'type', 'symbol']), null, 'id');
    }

    /** @param array<string, string> $row */
    private static function fromRow(array $row): self
    {
        return new self(...array_diff_key($row, array_flip(['id', 'least', 'most'])));
    }
}
