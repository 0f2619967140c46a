<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Phrases;

/**
 * Removes from an inventory whatever identifies the machine or its users. The first pass sets the private keys to
 * null and notes their values, and the second hides those values where other text repeats them.
 *
 * @internal
 */
final class Anonymizer
{
    /** Keys whose values are hidden in every text, as are the hardware facts that are marked private. */
    private const IDENTIFIERS = ['uuid', 'driver_uuid', 'luid', 'host', 'container', 'pod'];

    /** Keys whose values may be ordinary words, such as a user "nvidia", and so are hidden only in sentences. */
    private const NAMES = ['host', 'user', 'command', 'container', 'job', 'pod', 'unit'];

    /** A shorter identifier is a placeholder, such as the serial "0", and would match any text. */
    private const SHORTEST_IDENTIFIER = 8;

    /** Where a finding names the user who asked, or a home folder. */
    private const USER_IN_FINDING = '~\b[Uu]ser (\S+?)(?= may | cannot |: )|/(?:home|Users)/([^/\s\'"]+)~';

    /** The last sentence of card_held_idle. */
    private const HOLDERS = '/ It is held by .*/s';

    /** A finding can quote a UUID, or its start, that belongs to no card here, as from CUDA_VISIBLE_DEVICES. */
    private const ANY_UUID = '/(?i:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})|(?<=\bGPU-|\bMIG-)[\da-f]{8}[\da-f-]*/';

    private const MASK = '(hidden)';

    private readonly Phrases $identifiers;
    private readonly Phrases $names;
    /** @var array<string> each text without the identifiers; the cards of a large server repeat most texts */
    private array $masked = [];

    private function __construct()
    {
        $this->identifiers = new Phrases(areWords: false);
        $this->names = new Phrases(areWords: true);
    }

    /**
     * @param array<mixed> $inventory
     * @return array<mixed>
     */
    public static function apply(array $inventory): array
    {
        $anonymizer = new self();
        return $anonymizer->mask($anonymizer->clear($inventory, ''));
    }

    /**
     * Makes plain arrays of the library's objects, sets the private keys to null, and notes what they held.
     *
     * @param array<mixed> $values
     * @param string $parent the key that holds them, or the list that they are an element of
     * @return array<mixed>
     */
    private function clear(array $values, string $parent): array
    {
        foreach ($values as $key => $value) {
            $value = $value instanceof \JsonSerializable ? $value->jsonSerialize() : $value;
            if ($value instanceof \BackedEnum) {
                $values[$key] = $value->value;
            } elseif (is_array($value) || is_object($value)) {
                $values[$key] = $this->clear((array) $value, is_int($key) ? $parent : $key);
            } elseif (is_string($value) && $this->note($parent, "$key", $value)) {
                $values[$key] = null;
            }
        }
        return match ($parent) {
            'environment' => array_filter($values, is_string(...)),
            'reservations' => array_diff_key($values, ['pid' => true]),
            default => $values,
        };
    }

    /** Remembers a private value for the second pass, and returns whether it is one. */
    private function note(string $parent, string $key, string $value): bool
    {
        $isIdentifier = in_array($key, self::IDENTIFIERS, true)
            || ($parent === 'hardware' && (Fields::facts()[$key]->isPrivate ?? false))
            || ($parent === 'environment' && preg_match('/[\da-f]{8}/i', $value) === 1);
        // A process's name is that of its command. Release 1.1.0 saved its whole title there.
        $isName = in_array($key, self::NAMES, true) || ($parent === 'processes' && $key === 'name');
        if ($isIdentifier && strlen($value) >= self::SHORTEST_IDENTIFIER) {
            $this->identifiers->add((string) preg_replace('/^(GPU|MIG)-/', '', $value));
        }
        if ($isName) {
            $this->names->add($value);
        } elseif ($parent === 'findings' || $parent === 'events') {
            preg_match_all(self::USER_IN_FINDING, $value, $matches);
            array_map($this->names->add(...), [...$matches[1], ...$matches[2]]);
        }
        return $isIdentifier || $isName;
    }

    /**
     * @param array<mixed> $values
     * @return array<mixed>
     */
    private function mask(array $values): array
    {
        foreach ($values as $key => $value) {
            $masked = is_string($value) ? $this->maskText("$key", $value) : $value;
            $masked = is_array($value) ? $this->mask($value) : $masked;
            // Each write copies the array, and a second copy of a large machine does not fit PHP's memory limit.
            if ($masked !== $value) {
                $values[$key] = $masked;
            }
        }
        return $values;
    }

    private function maskText(string $key, string $text): string
    {
        $text = $this->masked[$text] ??= $this->identifiers->replace(
            (string) preg_replace([self::ANY_UUID, self::HOLDERS], [self::MASK, ''], $text),
            self::MASK,
        );
        // A card's id is its findings' subject, and must stay as it is.
        $isSentence = $key === 'message' || $key === 'fix' || ($key === 'subject' && str_contains($text, '/'));
        return $isSentence ? $this->names->replace($text, self::MASK) : $text;
    }
}
