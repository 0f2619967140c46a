<?php

declare(strict_types=1);

use OpenCL\Generators\Field;
use OpenCL\Generators\Words;

require __DIR__ . '/autoload.php';

const MARKS = ['CHARTED' => '†', 'EVENT' => '‡', 'PRIVATE' => '§'];

/** @param list<Field> $fields */
function printFields(array $fields): void
{
    echo "\nKey | Meaning | Metric\n--- | --- | ---\n";
    foreach ($fields as $field) {
        $metric = in_array($field->metric, ['', 'label'], true) ? $field->metric : "`$field->metric`";
        $unit = match (true) {
            $field->enum !== '' => " See [$field->enum](#" . strtolower($field->enum) . ').',
            $field->symbol === '' || $field->unit === 'RATIO' => '',
            default => " ($field->symbol)",
        };
        $mark = MARKS[$field->use] ?? MARKS[$field->privacy] ?? '';
        echo rtrim("`$field->key`$mark | $field->meaning$unit | $metric"), "\n";
    }
}

echo <<<'MARKDOWN'
    # Figures, facts and words

    <!-- scripts/generate writes this page from the tables in src/core/gpu. -->

    Every key is always there, and null where it is unknown. In the library a key is a property in camel case:
    `$card['status']['memory_used']` is `$card->status->memoryUsed`. Each set of words is an enum of its heading's name.

    ## Status figures

    A figure is null unless the state is `ok`. Shares and loads are floats from 0 to 1, and counts are integers. The
    monitor keeps the history of those marked †. Only the monitor knows those marked ‡, and they stay while the card
    does not answer.

    MARKDOWN;
printFields(Field::figures());
echo "\n## Hardware facts\n\nAn anonymous inventory leaves out those marked §. ";
echo "A label is one of `opencl_card_hardware_info`.\n";
printFields(Field::facts());

foreach (Words::SETS as $enum => [, $subject]) {
    echo "\n## $enum\n\n$subject.\n\n";
    foreach (Words::of($enum) as $row) {
        $state = isset($row['state']) ? ' (`' . strtolower($row['state']) . '`)' : '';
        echo rtrim("- `{$row['word']}`$state: {$row['meaning']} " . ($row['advice'] ?? '')), "\n";
    }
}
