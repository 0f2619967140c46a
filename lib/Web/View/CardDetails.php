<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Card;
use OpenCL\Field;
use OpenCL\Fields;
use OpenCL\FieldValues;
use OpenCL\Format\Units;
use OpenCL\Machine;
use OpenCL\State;
use OpenCL\Unit;
use OpenCL\Web\Figures;
use OpenCL\Web\Html;
use OpenCL\Web\Severities;

/** The parts of a device's view that are about its card: the status and the hardware. */
final class CardDetails
{
    public static function status(Machine $machine, Card $card): Html
    {
        $status = $card->status;
        $fields = array_diff_key(Fields::figures(), Figures::charted(), $status->activity ? ['activity' => 1] : []);
        // A total is shown beside its share, as in "2 / 18". It gets its own row only where the share is unknown.
        foreach (Fields::figures() as $key => $field) {
            if ($field->whole !== null && ($field->isCharted || $status->get($key) !== null)) {
                unset($fields[$field->whole]);
            }
        }
        $rows = [
            InfoSheets::row('Health', [Parts::health($status->health)]),
            InfoSheets::row('State', [Parts::dotted($status->state->value, $status->reason?->value)], 'reason'),
        ];
        [$figures, $tones] = [$status->values(), Severities::tonesOf($card)];
        foreach (self::known($fields, $status) as $key => $field) {
            $time = $field->unit === Unit::Time ? Figures::number($figures, $key) : null;
            $rows[] = self::row($field, $status, $time === null
                ? Parts::reading($figures, $key, $tones)
                : Parts::time($time)->with(['data-figure' => $key, 'data-tone' => $tones[$key] ?? null]));
        }
        $rows[] = InfoSheets::row('Source', [Parts::value($status->source)]);
        return Html::tag(
            'section.status.panel',
            self::heading($card),
            Tile::note($card),
            Tile::gauges($card, $figures, $tones),
            Tile::activity($card, isExplained: true),
            Reservations::all($card),
            Html::tag('dl.facts', $rows, $status->state === State::Ok ? self::unreported($fields, $status) : null),
        )->with(['data-group' => 'Status', ...Tile::attributes($machine, $card)]);
    }

    public static function hardware(Card $card): Html
    {
        $rows = [];
        foreach (self::known(Fields::facts(), $card->hardware) as $key => $field) {
            $rows[] = self::row($field, $card->hardware, Units::format($field->unit, $card->hardware->get($key)));
        }
        if ($card->assigned === false) {
            $rows[] = InfoSheets::row('Assigned', ['no']);
        }
        if ($card->environment !== []) {
            $rows[] = InfoSheets::row('Environment of a job', [Parts::environment($card->environment)]);
        }
        $rows[] = self::unreported(Fields::facts(), $card->hardware);
        return InfoSheets::sheet('Hardware', Html::tag('dl.labelled', $rows));
    }

    /** The device above it may be one of the card's partitions, and these figures are not its own. */
    private static function heading(Card $card): Html
    {
        $count = count($card->partitions);
        return $count === 0 ? Html::tag('h2.unseen', 'Status') : Html::tag('h2', Partitions::standInForCard($card)
            ? 'The whole card, but for memory and cores, which are those of ' . Parts::count($count, 'MIG instance')
            : 'The whole card, with its ' . Parts::count($count, 'partition'));
    }

    /**
     * @param array<string, Field> $fields
     * @return array<string, Field>
     */
    private static function known(array $fields, FieldValues $values): array
    {
        return array_intersect_key($fields, array_filter($values->values(), static fn ($value) => $value !== null));
    }

    private static function row(Field $field, FieldValues $values, Html|string|null $content): Html
    {
        return InfoSheets::row($field->label, [$content], "$field->key {$values->number($field->key)}")
            ->with(['title' => $field->meaning]);
    }

    /**
     * One row names all the unknown fields, since a row for each would bury the known ones.
     *
     * @param array<string, Field> $fields
     */
    private static function unreported(array $fields, FieldValues $values): ?Html
    {
        // A time is null where the thing has not happened, too.
        $isNoTime = static fn (Field $field): bool => $field->unit !== Unit::Time;
        $unknown = array_filter(array_diff_key($fields, self::known($fields, $values)), $isNoTime);
        $labels = array_map(static fn (Field $field): Html => Html::tag('li', $field->label, ' '), $unknown);
        return $labels === [] ? null : InfoSheets::row('Not reported', [Html::tag('ul.unreported', $labels)]);
    }
}
