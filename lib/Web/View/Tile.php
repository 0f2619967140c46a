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
use OpenCL\Web\Severities;

/** A card's tile, on the front page and in a widget. The card's own view shares the gauges. */
final class Tile
{
    /** @param bool $isFull false for the short form, which has no charts */
    public static function of(Machine $machine, Card $card, bool $isFull = true): Html
    {
        [$figures, $tones] = [$card->status->values(), Severities::tonesOf($card)];
        // The short form says nothing of clocks that nothing holds down.
        $hasClocks = $card->status->state === State::Ok && ($isFull || $card->status->throttleReasons);
        $name = Parts::name($card->specs);
        return Html::fill(
            '<article class="tile panel"><header><h2 title="%s"><a href="?view=device&amp;id=%s">%s</a></h2>'
            . '<p>%s%s</p>%s</header>%s<footer>%s</footer></article>',
            $name,
            urlencode($card->id),
            $name,
            Parts::dotted(self::kind($card), $card->specs->pciAddress),
            $isFull && !Partitions::standInForCard($card) ? self::peaks($card->specs) : null,
            self::badge($card->status),
            self::gauges($card, $figures, $tones, $isFull),
            [
                $hasClocks ? self::clocks($figures, $tones) : null,
                self::problem($card) ?? self::note($card),
                self::activity($card),
                $card->partitions === [] ? null : Partitions::brief($card),
                $card->reservations() ? Reservations::brief($card) : null,
            ],
        )->with(self::attributes($machine, $card));
    }

    /** @return array<string, string|float|bool|null> the attributes that tie an element to this card */
    public static function attributes(Machine $machine, Card $card): array
    {
        return ['data-key' => $card->id, 'data-card' => $card->id, 'data-health' => $card->status->health->value]
            + Freshness::ofCard($machine, $card);
    }

    /**
     * @param array<string, mixed> $figures the card's, by key
     * @param array<string, string> $tones
     */
    public static function gauges(Card $card, array $figures, array $tones, bool $isFull = true): Html
    {
        $labels = $card->partitions && Partitions::standInForCard($card) ? ['memory_used' => 'Instance memory'] : [];
        $gauges = [];
        foreach (Figures::charted() as $key => $field) {
            $gauge = Html::fill(
                '<div class="gauge %s"><span class="label">%s </span>%s%s%s</div>',
                $key,
                $labels[$key] ?? $field->label,
                Parts::reading($figures, $key, $tones),
                $isFull ? self::chart($card, $figures, $key) : null,
                Parts::meter($figures, $key),
            );
            $gauges[] = $isFull ? $gauge->with(['data-row' => self::searchTerms($figures, $field)]) : $gauge;
        }
        return Html::fill('<div class="gauges">%s</div>', $gauges);
    }

    /** What the card mostly does, and what usually helps. */
    public static function activity(Card $card, bool $isExplained = false): ?Html
    {
        $activity = $card->status->activity;
        return $activity === null || $activity === Activity::Unknown ? null : Html::fill(
            '<p class="activity" title="%s" data-row="activity"><b>%s </b><span>%s </span></p>',
            $words = "{$activity->meaning()} {$activity->advice()}",
            ucfirst($activity->value),
            $isExplained ? $words : $activity->advice(),
        );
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
    private static function chart(Card $card, array $figures, string $key): Html
    {
        // A lost card reports no total, and the chart of its last minutes must keep its scale.
        $limits = ['memory_total' => $card->status->memoryTotal ?? $card->specs->memory] + $figures;
        return Parts::chart($key, Figures::full($limits, $key))
            ->with(['data-chart' => $key, 'data-value' => Figures::number($figures, $key)]);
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

    /**
     * @param array<string, mixed> $figures
     * @param array<string, string> $tones
     */
    private static function clocks(array $figures, array $tones): Html
    {
        $clock = isset($figures['clock_frequency']) ? Parts::figure($figures, 'clock_frequency') : null;
        return Html::fill(
            '<p class="clocks"><span>Throttling %s </span>%s</p>',
            Parts::figure($figures, 'throttle_reasons', $tones),
            $clock === null ? null : Html::fill('<span><span class="unseen">Clock </span>%s</span>', $clock),
        );
    }

    /** The card's worst finding, which leads to its fix. */
    private static function problem(Card $card): ?Html
    {
        $problems = $card->findings() === [] ? [] : Severities::problems($card->findings());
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
