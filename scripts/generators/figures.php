<?php

declare(strict_types=1);

use OpenCL\Generators\Field;
use OpenCL\Generators\Words;

require __DIR__ . '/autoload.php';

const MARKS = ['CHARTED' => ' †', 'EVENT' => ' ‡', 'PRIVATE' => ' §'];

/** @param list<Field> $fields */
function printFields(array $fields): void
{
    echo "\n| Key | Unit | Meaning | Metric |\n| --- | --- | --- | --- |\n";
    foreach ($fields as $field) {
        $metric = match ($field->metric) {
            '' => '',
            'label' => 'A label of `opencl_card_hardware_info`',
            default => "`$field->metric`",
        };
        $unit = $field->symbol ?: match ($field->unit) {
            'THROTTLES' => 'a list of [words](#throttlereason)',
            'REPAIR' => 'a [word](#memoryrepair)',
            default => $field->arrayType,
        };
        $mark = MARKS[$field->use] ?? MARKS[$field->privacy] ?? '';
        echo "| `$field->key`$mark | $unit | $field->meaning | $metric |\n";
    }
}

echo <<<'MARKDOWN'
    # Figures, facts and words

    <!-- scripts/generate writes this page from the tables in src/core/gpu. -->

    Every key is always there, and null where it is unknown. In the library a key is a property in camel case:
    `$card['status']['memory_used']` is `$card->status->memoryUsed`. Each set of words is an enum of its heading's name.

    ## Status figures

    A figure is null unless the state is `ok`. The monitor keeps the history of those marked †. Only the monitor knows
    those marked ‡, and they stay while the card does not answer.

    MARKDOWN;
printFields(Field::figures());
echo "\n## Hardware facts\n\nAn anonymous inventory leaves out those marked §.\n";
printFields(Field::facts());

foreach (Words::SETS as $enum => [, $subject]) {
    $hasState = $enum === 'Reason';
    echo "\n## $enum\n\n$subject.\n\n| Word |", $hasState ? ' State |' : '', " Meaning |\n";
    echo str_repeat('| --- ', $hasState ? 3 : 2), "|\n";
    foreach (Words::of($enum) as $row) {
        $state = isset($row['state']) ? ' `' . strtolower($row['state']) . '` |' : '';
        echo "| `{$row['word']}` |$state {$row['meaning']} |\n";
    }
}
