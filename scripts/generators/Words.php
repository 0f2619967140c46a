<?php

declare(strict_types=1);

namespace OpenCL\Generators;

/** A closed set of words, from a table in src/core/gpu/words. */
final class Words
{
    /** Each set's enum, with its table and what its words are. */
    public const SETS = [
        'State' => ['states', 'Whether a card gave figures'],
        'Reason' => ['reasons', 'Why a status\'s state is not "ok"'],
        'Health' => ['health', 'The verdict on a card'],
        'ThrottleReason' => ['throttles', 'What holds a card\'s clocks down'],
        'MemoryRepair' => ['repairs', 'How the replacement of bad memory stands'],
        'Activity' => ['activities', 'What a card mostly does'],
        'ComputeMode' => ['compute_modes', 'How many processes may compute on a card'],
        'RecoveryAction' => ['recoveries', 'What the driver asks for after a fault'],
        'FabricState' => ['fabrics', 'Whether a card has joined its NVLink fabric'],
        'PartitionKind' => ['partitions', 'The kinds of a card\'s parts'],
    ];

    /** @return list<array{word: string, meaning: string, state?: string, advice?: string}> */
    public static function of(string $enum): array
    {
        $table = 'gpu/words/' . self::SETS[$enum][0];
        /** @var list<array{word: string, meaning: string, state?: string, advice?: string}> */
        return Table::rows($table, match ($enum) {
            'Reason' => ['id', 'word', 'state', 'meaning'],
            'Activity' => ['id', 'word', 'meaning', 'advice'],
            default => ['id', 'word', 'meaning'],
        });
    }

    /** The set as a type for PHPStan. */
    public static function union(string $enum): string
    {
        return "'" . implode("'|'", array_column(self::of($enum), 'word')) . "'";
    }
}
