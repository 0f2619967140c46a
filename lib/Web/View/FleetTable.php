<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Format\Units;
use OpenCL\Health;
use OpenCL\Prometheus\FleetCard;
use OpenCL\Web\FleetFilter;
use OpenCL\Web\FleetSelection;
use OpenCL\Web\Html;
use OpenCL\Web\Severities;

/** A row for each card on one page of the fleet. */
final class FleetTable
{
    private const COLUMNS = [
        'host' => 'Host', 'name' => 'Card', 'health' => 'Health', 'driver_version' => 'Driver', 'utilization' => 'Load',
        'memory_used' => 'Memory', 'memory_free' => 'Free', 'temperature' => 'Temperature', 'power' => 'Power',
    ];

    public static function of(FleetSelection $fleet, FleetFilter $filter): Html
    {
        $body = Html::tag('tbody', array_map(self::row(...), $fleet->pageCards));
        $table = Parts::table('fleet', 'Cards', self::headings($filter), [$body]);
        return Html::tag('div.panel', $table, $fleet->pageCount() > 1 ? self::pages($fleet, $filter) : null);
    }

    public static function tone(FleetCard $card): string
    {
        return $card->state === 'stale' ? 'warning' : Severities::TONES[$card->health->value];
    }

    /** @return list<Html> */
    private static function headings(FleetFilter $filter): array
    {
        $headings = [];
        foreach (self::COLUMNS as $key => $label) {
            $headings[] = $filter->sorting->heading($key, $label, $filter->parameters());
        }
        return [...$headings, Html::tag('th', 'Throttling')];
    }

    private static function pages(FleetSelection $fleet, FleetFilter $filter): Html
    {
        $button = static fn (int $page, string $label): ?Html => $page < 1 || $page > $fleet->pageCount()
            ? null
            : FleetParts::button($filter->parameters() + ['page' => "$page"], $label)
                ->with(['data-follows-form' => true]);
        $first = ($fleet->page - 1) * FleetSelection::PAGE_SIZE + 1;
        $last = $first + count($fleet->pageCards) - 1;
        return Html::tag(
            'nav.pages',
            Html::tag('span.quiet', "Cards $first to $last of " . count($fleet->cards)),
            $button($fleet->page - 1, 'Previous'),
            $button($fleet->page + 1, 'Next'),
        )->with(['aria-label' => 'Pages']);
    }

    private static function row(FleetCard $card): Html
    {
        $history = ['view' => 'history', 'host' => $card->host, 'card' => $card->id];
        $figures = $card->figures;
        $tones = Severities::tones(array_column($card->findings, 'severity', 'code'));
        return Html::tag(
            'tr',
            Html::tag('td.host', $card->host),
            Html::tag('td.name', Html::link($history, $card->name ?? 'Card'), ' ', Html::tag('small', $card->id)),
            Html::tag('td.health', self::verdict($card)),
            Html::tag('td.driver', Parts::value($card->driverVersion)),
            Html::tag(
                'td.utilization',
                Parts::figure($figures, 'utilization'),
                Parts::meter($figures, 'utilization'),
                $card->activity === null ? null : Html::tag('small.activity', $card->activity->value)
                    ->with(['title' => "{$card->activity->meaning()} {$card->activity->advice()}"]),
            ),
            Html::tag('td', Parts::reading($figures, 'memory_used')),
            Html::tag('td.free', Parts::figure($figures, 'memory_free')),
            Html::tag('td', Parts::reading($figures, 'temperature', $tones)),
            Html::tag('td', Parts::reading($figures, 'power')),
            Html::tag('td.throttling', Parts::figure($figures, 'throttle_reasons', $tones)),
        )->with(['data-key' => "$card->host $card->id"]);
    }

    /** The card's health, or its state where that says more. It links to the findings behind it. */
    private static function verdict(FleetCard $card): Html
    {
        // The state "ok" only says that the sensors answer, and must not pass for a verdict.
        $showsState = $card->health === Health::Unknown && $card->state !== null && $card->state !== 'ok';
        $word = $showsState ? $card->state : $card->health->value;
        $badge = Html::tag('span.badge', $word)->with(['data-tone' => self::tone($card)]);
        $detail = $card->state === 'stale'
            ? Units::duration((int) $card->age) . ' old'
            : implode(', ', $card->findingCodes());
        $anchor = $card->findings === [] ? '' : '#' . FindingsView::anchor($card->findings[0]);
        return $detail === '' ? $badge : Html::tag('a', $badge, ' ', Html::tag('small', $detail))
            ->with(['href' => '?' . http_build_query(['view' => 'fleet', 'host' => $card->host], '', '&') . $anchor]);
    }
}
