<?php

declare(strict_types=1);

use OpenCL\Generators\Field;
use OpenCL\Generators\Words;

require __DIR__ . '/autoload.php';

function printAlias(string $alias, string $type): void
{
    echo "\t\tOpenCL$alias: '''\n\t\t\t", str_replace("\n", "\n\t\t\t", $type), "\n\t\t'''\n";
}

/** @param array<string, string> $types by key */
function shape(array $types): string
{
    $line = static fn (string $key, string $type): string => "\t$key: $type,\n";
    return "array{\n" . implode(array_map($line, array_keys($types), $types)) . '}';
}

/**
 * @param array<Field> $fields
 * @return array<string, string>
 */
function types(array $fields, string $format = '%s|null'): array
{
    $type = static fn (Field $field): string => sprintf($format, $field->arrayType);
    return array_map($type, array_column($fields, null, 'key'));
}

echo "# The shapes of a card's arrays. scripts/generate writes this file from the tables in src/core/gpu.\n";
echo "parameters:\n\ttypeAliases:\n";
foreach (array_keys(Words::SETS) as $enum) {
    printAlias($enum, Words::union($enum));
}
printAlias('Hardware', shape(types(Field::facts())));
printAlias('Status', shape([
    'state' => 'OpenCLState',
    'reason' => 'OpenCLReason|null',
    'health' => 'OpenCLHealth',
    'source' => 'string|null',
    'sampled_at' => 'float',
    ...types(Field::figures()),
    'processes' => 'list<OpenCLProcess>|null',
    'processes_complete' => 'bool|null',
]));
$card = [
    'id' => 'string',
    'devices' => 'list<string>',
    'specs' => 'OpenCLSpecs',
    'hardware' => 'OpenCLHardware',
    'environment' => 'array<string, string>',
    'partitions' => 'list<OpenCLPartition>',
    'assigned' => 'bool|null',
];
foreach (['' => 'status?', 'WithStatus' => 'status'] as $suffix => $status) {
    printAlias("Card$suffix", shape([...$card, $status => 'OpenCLStatus']));
    printAlias("Inventory$suffix", shape([
        'platforms' => 'list<OpenCLPlatformInfo>',
        'devices' => 'list<OpenCLInventoryDevice>',
        'cards' => "list<OpenCLCard$suffix>",
        'findings' => 'list<OpenCLFinding>',
    ]));
}
$charted = array_filter(Field::figures(), static fn (Field $field): bool => $field->use === 'CHARTED');
printAlias('History', shape(['times' => 'list<float>', ...types($charted, 'list<%s|null>')]));
