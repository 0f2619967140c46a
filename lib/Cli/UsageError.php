<?php

declare(strict_types=1);

namespace OpenCL\Cli;

/** The command line is wrong. The message names the cause, and the exit code is 2. */
final class UsageError extends \RuntimeException
{
    private const LONGEST_QUOTE = 80;
    private const MOST_SUGGESTIONS = 6;

    /** @param array<string, mixed> $known by name, in lower case */
    public static function unknown(string $what, string $word, array $known): self
    {
        if (strlen($word) > self::LONGEST_QUOTE) {
            return new self("unknown $what \"" . substr($word, 0, self::LONGEST_QUOTE) . '…"');
        }
        $near = self::near(strtolower($word), array_keys($known));
        $hint = $near === [] ? '' : '; did you mean "' . implode('" or "', $near) . '"?';
        return new self("unknown $what \"$word\"$hint");
    }

    /**
     * The names within two typos. Failing those, the ones that share a part, as with nvidia-smi's "power.draw".
     *
     * @param list<string> $names
     * @return list<string> the nearest first
     */
    private static function near(string $word, array $names): array
    {
        $distances = array_combine($names, array_map(static fn ($name): int => levenshtein($word, $name), $names));
        asort($distances);
        $nearest = min([3, strlen($word), ...array_values($distances)]);
        preg_match_all('/[a-z]{4,}/', $word, $parts);
        $sharesPart = static fn (string $name): bool => str_replace($parts[0], '', $name) !== $name;
        $near = $nearest < min(3, strlen($word))
            ? array_keys($distances, $nearest, true)
            : array_filter(array_keys($distances), $sharesPart);
        return array_slice($near, 0, self::MOST_SUGGESTIONS);
    }
}
