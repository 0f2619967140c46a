<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Card;
use OpenCL\Field;
use OpenCL\Fields;
use OpenCL\FieldValues;
use OpenCL\Format\Units;
use OpenCL\Partition;

/** All that is known of a card, in sections. What is unknown is left out. */
final class CardSheet
{
    /**
     * @param array<int, Card> $cards by number
     * @return list<list<Text|string>>
     */
    public static function lines(array $cards): array
    {
        $lines = [];
        foreach ($cards as $number => $card) {
            array_push($lines, self::title($number, $card), ...self::status($card), ...self::hardware($card));
        }
        return $lines;
    }

    /** @return list<Text> */
    public static function title(int $number, Card $card): array
    {
        $name = Text::orMissing($card->specs->name, Style::Cyan);
        return [Style::Bold->of("Card $number: "), $name, Style::Dim->of("  $card->id")];
    }

    /** @return list<list<Text|string>> */
    public static function hardware(Card $card): array
    {
        $assigned = $card->assigned === false ? [['Assigned', 'no']] : [];
        return [
            ...Table::section('Hardware', [...self::rows(Fields::facts(), $card->hardware), ...$assigned]),
            ...Table::section('Environment', array_chunk(self::variables($card->environment), 1)),
            ...Table::section('Partitions', array_map(self::partition(...), $card->partitions)),
        ];
    }

    /** @return list<list<Text|string>> */
    private static function status(Card $card): array
    {
        $status = $card->status;
        $findings = array_map(static fn ($finding) => [$finding->code, $finding->message], $card->findings());
        $reservations = array_map(StatusTable::reservation(...), $card->reservations() ?? []);
        return [
            ...Table::section('Status', [
                ['Health', StatusTable::health($status->health)],
                ['State', $status->state->value . ($status->reason === null ? '' : ": {$status->reason->meaning()}")],
                ...self::rows(Fields::figures(), $status),
            ]),
            ...Table::section('Findings', $findings),
            ...Table::section('Reservations', array_chunk($reservations, 1)),
        ];
    }

    /**
     * @param array<string, Field> $fields
     * @return list<list<string>>
     */
    private static function rows(array $fields, FieldValues $values): array
    {
        $rows = [];
        foreach ($fields as $key => $field) {
            $text = Units::format($field->unit, $values->get($key));
            if ($text !== null) {
                $rows[] = [$field->label, $text];
            }
        }
        return $rows;
    }

    /** @return list<Text|string> */
    private static function partition(Partition $partition): array
    {
        $size = implode(' / ', array_filter([Units::bytes($partition->memoryUsed), Units::bytes($partition->memory)]));
        return [
            $partition->kind->value,
            $partition->name ?? '',
            $partition->pciAddress ?? '',
            Units::percent($partition->utilization) ?? '',
            Text::orMissing($size === '' ? null : $size),
            implode(' ', self::variables($partition->environment)) ?: $partition->uuid ?? '',
        ];
    }

    /**
     * @param array<string> $environment
     * @return list<string>
     */
    private static function variables(array $environment): array
    {
        return array_map(static fn ($name): string => "$name=$environment[$name]", array_keys($environment));
    }
}
