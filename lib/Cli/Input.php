<?php

declare(strict_types=1);

namespace OpenCL\Cli;

/** A command's options and arguments, checked against its Usage. */
final class Input
{
    /**
     * @param list<string> $words all, as they were given
     * @param list<string> $arguments
     * @param array<string, string> $options
     */
    private function __construct(
        public readonly array $words,
        public readonly array $arguments,
        private readonly array $options,
    ) {
    }

    /** @param list<string> $words what follows the command's name */
    public static function parse(Usage $usage, array $words): self
    {
        $given = $words;
        $arguments = [];
        $options = [];
        while (($word = array_shift($words)) !== null) {
            if ($word === '--') {
                $arguments = [...$arguments, ...$words];
                break;
            }
            if (!self::isOption($word)) {
                $arguments[] = $word;
                continue;
            }
            $parts = explode('=', $word, 2);
            [$name, $value] = [$parts[0], $parts[1] ?? null];
            $option = self::find($usage, $name);
            if ($option->valueName === null) {
                $options[$option->name] = $value === null ? '' : throw new UsageError("$name takes no value");
                continue;
            }
            if ($value === null && $words !== [] && !self::isOption($words[0])) {
                $value = array_shift($words);
            }
            $value ??= $option->implied ?? throw new UsageError("$name needs a value: {$option->synopsis()}");
            $options[$option->name] = trim($value);
        }
        if (count($arguments) > $usage->maxArguments) {
            throw new UsageError("unexpected argument \"{$arguments[$usage->maxArguments]}\"");
        }
        return new self($given, $arguments, $options);
    }

    /** A lone dash is standard input. A negative number is a value, so that the command can say what is wrong. */
    public static function isOption(string $word): bool
    {
        return str_starts_with($word, '-') && $word !== '-' && !is_numeric($word);
    }

    public function has(string $option): bool
    {
        return isset($this->options[$option]);
    }

    /** Null where the option was not given. */
    public function value(string $option): ?string
    {
        return $this->options[$option] ?? null;
    }

    public function file(string $option): ?string
    {
        $name = $this->value($option);
        return $name === '' ? throw new UsageError("--$option needs a file name") : $name;
    }

    public function seconds(string $option, int|float $least, int|float $most): ?float
    {
        $seconds = $this->value($option);
        if ($seconds !== null && (!is_numeric($seconds) || $seconds < $least || $seconds > $most)) {
            throw new UsageError("--$option takes a number of seconds from $least to $most, not \"$seconds\"");
        }
        return $seconds === null ? null : (float) $seconds;
    }

    private static function find(Usage $usage, string $name): Option
    {
        $options = [];
        foreach ($usage->options as $option) {
            $options["--$option->name"] = $option;
        }
        return $options[strtolower($name)] ?? throw UsageError::unknown('option', $name, $options);
    }
}
