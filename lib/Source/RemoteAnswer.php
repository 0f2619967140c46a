<?php

declare(strict_types=1);

namespace OpenCL\Source;

use OpenCL\Data\Record;
use OpenCL\Exception\InvalidInventory;

/**
 * What a dashboard answers to ?api=machine&part=…: a saved machine with only some of its parts, and with the server's
 * clock. RemoteApi::part() writes it.
 *
 * @internal
 */
final class RemoteAnswer
{
    /** By a part's name, the keys that it holds. */
    public const PARTS = [
        'cards' => ['cards', 'findings', 'sampling'],
        'devices' => ['platforms', 'devices', 'cards', 'findings'],
        'inventory' => ['platforms', 'devices', 'cards', 'findings', 'events', 'sampling'],
        'findings' => ['findings'],
        'history' => ['history'],
        'events' => ['events'],
    ];

    /**
     * The answer as a saved machine, with its times moved to this machine's clock.
     *
     * @param key-of<self::PARTS> $part
     * @return array<mixed>
     * @throws InvalidInventory
     */
    public static function read(string $json, string $part, float $sentAt, float $receivedAt): array
    {
        $answer = InventoryFile::decode($json);
        $record = new Record($answer);
        foreach (['now', ...self::PARTS[$part]] as $key) {
            $record->has($key) || throw $record->missing($key);
        }
        // Clocks agree where the server's time lies between the question and the answer. A saved time is just a date.
        $now = $record->float('now');
        if (!$record->bool('saved') && ($now < $sentAt || $now > $receivedAt)) {
            $answer = self::shifted($answer, $receivedAt - $now);
        }
        return $answer + ['platforms' => [], 'devices' => [], 'cards' => [], 'findings' => []];
    }

    /**
     * @param array<mixed> $values
     * @return array<mixed>
     */
    private static function shifted(array $values, float $seconds, bool $areTimes = false): array
    {
        foreach ($values as $key => $value) {
            $isTime = $areTimes || $key === 'time' || str_ends_with("$key", 'since') || str_ends_with("$key", '_at');
            if (is_array($value)) {
                $values[$key] = self::shifted($value, $seconds, $key === 'times');
            } elseif ($isTime && (is_int($value) || is_float($value))) {
                $values[$key] = $value + $seconds;
            }
        }
        return $values;
    }
}
