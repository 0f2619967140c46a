<?php

declare(strict_types=1);

// Prints the library's class or enum that the argument names, from the tables in src/core/gpu.

use OpenCL\Generators\Code;
use OpenCL\Generators\Field;
use OpenCL\Generators\Words;

require __DIR__ . '/autoload.php';

/**
 * A method of an enum that gives a value for each case.
 *
 * @param array<string> $values PHP code, by the case's name
 */
function matchMethod(string $signature, array $values): string
{
    $arms = '';
    foreach ($values as $case => $value) {
        $arms .= '            ' . ($case === 'default' ? $case : 'self::' . Code::name($case)) . " => $value,\n";
    }
    // A long value starts a line of its own.
    $arms = preg_replace('/^(?=.{121})( +\S+ =>) /m', "\$1\n                ", $arms);
    return "    public function $signature\n    {\n        return match (\$this) {\n$arms        };\n    }\n";
}

/** @param array<string> $byValue */
function cases(array $byValue): string
{
    $case = static fn (int|string $value): string => '    case ' . Code::name("$value") . " = '$value';\n";
    return implode(array_map($case, array_keys($byValue)));
}

function wordEnum(string $enum): string
{
    [$table, $subject] = Words::SETS[$enum];
    $literal = static fn (string $text): string => Code::string($text, 16);
    $meanings = array_column(Words::of($enum), 'meaning', 'word');
    $known = isset($meanings['unknown']) ? 'self::cases()' : 'array_slice(self::cases(), 0, -1)';
    $meanings += ['unknown' => 'A saved machine does not say, or has a word of a later release.'];
    $cases = cases($meanings);
    $methods = matchMethod('meaning(): string', array_map($literal, $meanings));
    if ($advice = array_column(Words::of($enum), 'advice', 'word')) {
        $methods .= "\n    /** A sentence on what usually helps. */\n"
            . matchMethod('advice(): string', array_map($literal, $advice + ['unknown' => '']));
    }
    return Code::file("gpu/words/$table.def", <<<PHP
        /** $subject. */
        enum $enum: string
        {
        $cases
            /** @return list<self> the words that this release's extension gives */
            public static function known(): array
            {
                return $known;
            }

        $methods}
        PHP);
}

function unitEnum(): string
{
    $symbols = array_change_key_case(array_column(Field::units(), 'symbol', 'id'));
    $cases = cases($symbols);
    $enums = array_intersect($symbols, array_keys(Words::SETS));
    $known = array_map(static fn (string $enum): string => "$enum::known()", $enums);
    $words = matchMethod('words(): array', $known + ['default' => '[]']);
    return Code::file('gpu/units.def', <<<PHP
        /** The unit of a fact or a figure. */
        enum Unit: string
        {
        $cases
            /** @return list<\\BackedEnum> the words that a value can be or list, where it is no number or text */
        $words}
        PHP);
}

/** @param list<Field> $fields */
function fieldList(array $fields): string
{
    $list = '';
    foreach ($fields as $field) {
        $options = array_filter([
            'metric' => in_array($field->metric, ['', 'label'], true) ? '' : "'$field->metric'",
            'isMetricLabel' => $field->metric === 'label' ? 'true' : '',
            'whole' => $field->whole === '' ? '' : "'$field->whole'",
            'isCharted' => $field->use === 'CHARTED' ? 'true' : '',
            'isEvent' => $field->use === 'EVENT' ? 'true' : '',
            'isPrivate' => $field->privacy === 'PRIVATE' ? 'true' : '',
        ]);
        $arguments = ["'$field->key'", 'Unit::' . Code::name($field->unit)];
        array_push($arguments, var_export($field->label, true), Code::string($field->meaning, 16));
        foreach ($options as $name => $value) {
            $arguments[] = "$name: $value";
        }
        $indent = "\n" . str_repeat(' ', 16);
        $list .= "            '$field->key' => new Field($indent" . implode(",$indent", $arguments);
        $list .= ",\n            ),\n";
    }
    return $list;
}

function fieldTable(): string
{
    [$figures, $facts] = [fieldList(Field::figures()), fieldList(Field::facts())];
    return Code::file('gpu/figures.def and facts.def', <<<PHP
        /** What each key of a card's status and hardware is. */
        final class Fields
        {
            /** @var array<string, Field>|null */
            private static ?array \$figures = null;
            /** @var array<string, Field>|null */
            private static ?array \$facts = null;

            /** @return array<string, Field> the figures of a Status, by key */
            public static function figures(): array
            {
                return self::\$figures ??= [
        $figures        ];
            }

            /** @return array<string, Field> the facts of Hardware, by key */
            public static function facts(): array
            {
                return self::\$facts ??= [
        $facts        ];
            }
        }
        PHP);
}

/** @param list<Field> $fields */
function valueClass(string $table, string $declaration, array $fields): string
{
    $properties = $reads = $values = '';
    foreach ($fields as $field) {
        $tag = $field->propertyType === '?array' ? "@var list<$field->enum>|null" : '';
        $properties .= Code::comment($field->meaning . ($field->symbol === '' ? '' : " Unit: $field->symbol."), $tag);
        $properties .= "    public readonly $field->propertyType \$$field->property;\n";
        $reads .= "        \$this->$field->property = \$record->$field->read;\n";
        $values .= "            '$field->key' => \$this->$field->property,\n";
    }
    return Code::file("gpu/$table.def", <<<PHP
        use OpenCL\Data\Record;

        $declaration extends FieldValues
        {
        $properties
            /** @internal */
            public function __construct(Record \$record)
            {
        $reads    }

            public function values(): array
            {
                return [
        $values        ];
            }
        }
        PHP);
}

/** @var list<string> $argv */
echo match ($argv[1]) {
    'Unit' => unitEnum(),
    'Fields' => fieldTable(),
    'Figures' => valueClass(
        'figures',
        "/** The figures of a Status. Each is null where it is unknown. */\nabstract class Figures",
        Field::figures(),
    ),
    'Hardware' => valueClass(
        'facts',
        "/** The facts of a card's hardware. Each is null where it is unknown. */\nfinal class Hardware",
        Field::facts(),
    ),
    default => wordEnum($argv[1]),
};
