<?php

declare(strict_types=1);

namespace OpenCL\Metrics;

use OpenCL\Format\Printable;

/** Prometheus's text format. */
final class Exposition
{
    /** @var array<string, string> */
    private array $headers = [];

    /** @var array<string, array<string, int|float>> by name and label set, so that no series is given twice */
    private array $samples = [];

    /**
     * A null value gives no series, and a null label is left out.
     *
     * @param array<string, string|null> $labels
     */
    public function add(string $name, string $help, array $labels, int|float|bool|null $value): void
    {
        if ($value === null) {
            return;
        }
        $value = is_bool($value) ? (int) $value : $value;
        $pairs = [];
        foreach ($labels as $label => $text) {
            if ($text !== null) {
                $pairs[] = $label . '="' . self::escape($text) . '"';
            }
        }
        $type = str_ends_with($name, '_total') ? 'counter' : 'gauge';
        $this->headers[$name] ??= "# HELP $name $help\n# TYPE $name $type\n";
        $this->samples[$name][$pairs === [] ? '' : '{' . implode(',', $pairs) . '}'] = $value;
    }

    /**
     * @param array<string, string|null> $labels
     * @param array<string, array{string, int|float|bool|null}> $metrics the help and the value, by the rest of the name
     */
    public function addAll(string $prefix, array $labels, array $metrics): void
    {
        foreach ($metrics as $name => [$help, $value]) {
            $this->add("$prefix$name", $help, $labels, $value);
        }
    }

    /**
     * A series for each word of a closed set, which is 1 for those that hold now.
     *
     * @param array<string, string> $labels
     * @param list<\BackedEnum> $words
     * @param list<\BackedEnum> $current
     */
    public function addSet(string $name, string $help, array $labels, string $label, array $words, array $current): void
    {
        foreach ([...$words, ...$current] as $word) {
            $this->add($name, $help, $labels + [$label => (string) $word->value], in_array($word, $current, true));
        }
    }

    public function text(): string
    {
        $text = '';
        foreach ($this->samples as $name => $samples) {
            $text .= $this->headers[$name];
            foreach ($samples as $labels => $value) {
                // Unlike a cast, this keeps every digit of a time stamp.
                $text .= "$name$labels " . json_encode($value, JSON_THROW_ON_ERROR) . "\n";
            }
        }
        return $text;
    }

    /** The format escapes a line break but no other control character, and this text may go to a terminal. */
    private static function escape(string $text): string
    {
        $escape = static fn (string $line): string => addcslashes(Printable::line($line), '\\"');
        return implode('\n', array_map($escape, explode("\n", $text)));
    }
}
