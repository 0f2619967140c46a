<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Activity;
use OpenCL\Card;
use OpenCL\Field;
use OpenCL\Format\Units;
use OpenCL\Machine;
use OpenCL\Specs;
use OpenCL\State;
use OpenCL\Status;
use OpenCL\Web\Figures;
use OpenCL\Web\Html;
use OpenCL\Web\Verdict;

/** A card's tile, on the front page and in a widget. The card's own view shares the gauges. */
final class Tile
{
    public static function of(Machine $machine, Card $card, bool $hasCharts = true): Html
    {
        $name = Parts::name($card->specs);
        $link = Html::link(['view' => 'device', 'id' => $card->id], $name);
        return Html::tag(
            'article.tile.panel',
            Html::tag(
                'header',
                Html::tag('h2', $link)->with(['title' => $name]),
                Html::tag('p', Parts::dotted(self::kind($card), $card->specs->pciAddress), self::peaks($card->specs)),
                self::badge($card->status),
            ),
            self::gauges($card, $hasCharts),
            Html::tag(
                'footer',
                self::clocksOrNote($card),
                self::problem($card),
                self::activity($card),
                Partitions::brief($card),
                Reservations::brief($card),
            ),
        )->with(self::attributes($machine, $card));
    }

    /** @return array<string, string|float|bool|null> the attributes that tie an element to this card */
    public static function attributes(Machine $machine, Card $card): array
    {
        return ['data-key' => $card->id, 'data-card' => $card->id, 'data-health' => $card->status->health->value]
            + Freshness::ofCard($machine, $card);
    }

    public static function gauges(Card $card, bool $hasCharts = true): Html
    {
        $figures = $card->status->values();
        $tones = Verdict::tonesOf($card);
        // A lost card reports no total, and the chart of its last minutes must keep its scale.
        $limits = ['memory_total' => $card->status->memoryTotal ?? $card->specs->memory] + $figures;
        $gauges = [];
        foreach (Figures::charted() as $key => $field) {
            $gauge = Html::tag(
                "div.gauge.$key",
                Html::tag('span.label', "$field->label "),
                Parts::reading($figures, $key, $tones),
                $hasCharts ? Parts::chart($key, Figures::full($limits, $key))
                    ->with(['data-chart' => $key, 'data-value' => Figures::number($figures, $key)]) : null,
                Parts::meter($figures, $key),
            );
            $gauges[] = $hasCharts ? $gauge->with(['data-row' => self::searchTerms($figures, $field)]) : $gauge;
        }
        return Html::tag('div.gauges', $gauges);
    }

    /** What the card mostly does, and what usually helps. */
    public static function activity(Card $card, bool $isExplained = false): ?Html
    {
        $activity = $card->status->activity;
        return $activity === null || $activity === Activity::Unknown ? null : Html::tag(
            'p.activity',
            Html::tag('b', ucfirst($activity->value), ' '),
            Html::tag('span', ($isExplained ? "{$activity->meaning()} " : '') . "{$activity->advice()} "),
        )->with(['title' => "{$activity->meaning()} {$activity->advice()}", 'data-row' => 'activity']);
    }

    /** Why a card has no figures. */
    public static function note(Card $card): ?Html
    {
        $status = $card->status;
        $cause = $status->reason ?? $status->state;
        return $status->state === State::Ok ? null : Html::tag('p.note', $cause->meaning());
    }

    /** The health of a card that gives figures, and for any other card why it gives none. */
    private static function badge(Status $status): Html
    {
        return Parts::health($status->health, match ($status->state) {
            State::Ok => null,
            // This state has causes that range from harmless to critical.
            State::Unsupported => strtr(($status->reason ?? $status->state)->value, '_', ' '),
            default => $status->state->value,
        });
    }

    /** @param array<string, mixed> $figures */
    private static function searchTerms(array $figures, Field $field): string
    {
        $term = static fn (string $key): string => "$key " . Figures::number($figures, $key);
        return implode(' ', array_map($term, array_filter([$field->key, $field->whole])));
    }

    private static function kind(Card $card): ?string
    {
        $count = count($card->partitions);
        return $count > 0
            ? Parts::dotted($card->hardware->partitionMode, Parts::count($count, 'part'))
            : $card->specs->architecture ?? $card->specs->vendor;
    }

    private static function clocksOrNote(Card $card): ?Html
    {
        if ($card->status->state !== State::Ok) {
            return Verdict::problems($card->findings()) === [] ? self::note($card) : null;
        }
        $figures = $card->status->values();
        return Html::tag(
            'p.clocks',
            Html::tag('span', 'Throttling ', Parts::figure($figures, 'throttle_reasons', Verdict::tonesOf($card)), ' '),
            $card->status->clockFrequency === null
                ? null
                : Html::tag('span', Html::tag('span.unseen', 'Clock '), Parts::figure($figures, 'clock_frequency')),
        );
    }

    /** The card's worst finding, which leads to its fix. */
    private static function problem(Card $card): ?Html
    {
        $problems = Verdict::problems($card->findings());
        if ($problems === []) {
            return null;
        }
        // The tile's heading names the card, and the name would crowd the cause out of a small tile.
        $name = "The {$card->specs->name} at {$card->specs->pciAddress} ";
        $text = str_replace($name, 'This card ', $problems[0]->message);
        $more = count($problems) > 1 ? Html::tag('b', '+' . (count($problems) - 1) . ' more') : null;
        return Html::tag('a.problem', Html::tag('span', $text, ' '), $more)
            ->with(['href' => FindingsView::address($problems[0]), 'title' => $problems[0]->message])
            ->with(['data-tone' => $problems[0]->severity->value]);
    }

    /** Shown where the tile is wide enough. */
    private static function peaks(Specs $specs): ?Html
    {
        $text = Parts::dotted(Units::rate($specs->flops, 'FLOPS'), Units::rate($specs->bandwidth, 'B/s'));
        return $text === '' ? null : Html::tag('span.more', " · peak $text");
    }
}
