<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Prometheus\History;
use OpenCL\Prometheus\Settings;
use OpenCL\Web\Figures;
use OpenCL\Web\FleetSource;
use OpenCL\Web\Html;
use OpenCL\Web\Query;
use OpenCL\Web\Response;

/**
 * Up to a week of one host or card: charts, and a table that says the same without them.
 *
 * @phpstan-import-type CardHistory from History
 */
final class HistoryView
{
    /** As many as the style sheet has colours for. */
    private const COLOURS = 10;

    public static function page(Query $query, ?Settings $settings): Page
    {
        $card = $query->text('card');
        $points = $query->choice('points', ['mean', 'highest']);
        $history = FleetSource::history($query, $settings);
        $here = ['view' => 'history', 'host' => $history['host'], 'card' => $card, 'range' => $history['range']]
            + ['points' => $points];

        $charts = array_map(static fn (string $key): Html => Html::tag(
            "section.panel.$key",
            Html::tag('h2', Figures::charted()[$key]->label),
            Parts::chart($key, self::limit($history['cards'], $key))->with(['data-history-figure' => $key]),
        ), History::FIGURES);
        $allCards = Html::link([...$here, 'card' => ''], 'All cards')->with(['class' => 'button']);
        $seconds = $history['step'];
        $step = $seconds < 60 ? "$seconds seconds" : Parts::count(intdiv($seconds, 60), 'minute');
        $subject = $card === '' ? Parts::count(count($history['cards']), 'card') : $history['cards'][0]['name'];
        $origin = $history['simulated'] ? 'simulated' : null;
        $series = $points === 'mean' ? 'figures' : 'peaks';
        $drawn = ['times' => $history['times'], 'cards' => array_map(
            static fn ($one): array => ['id' => $one['id'], 'figures' => $one[$series]],
            $history['cards'],
        )];

        return new Page("History of {$history['host']}", [
            Html::tag(
                'header.heading',
                Html::tag(
                    'div',
                    Html::tag('h1', $history['host']),
                    Html::tag('p.quiet', Parts::dotted($origin, $subject, "each point is the $points of $step")),
                ),
                Html::tag(
                    'div.actions',
                    $card === '' ? null : $allCards,
                    self::choices($here, 'points', ['mean', 'highest']),
                    self::choices($here, 'range', array_keys(History::RANGES)),
                ),
            ),
            Html::tag('div.history.scripted', $charts)->with(['data-history' => Response::json($drawn)->body]),
            Html::tag('div.panel', self::table($history['cards'], $here)),
        ], reloadSeconds: min($history['step'] * 2, 300));
    }

    /**
     * @param array<string, string> $here
     * @param list<string> $values
     */
    private static function choices(array $here, string $parameter, array $values): Html
    {
        return Html::tag('nav.segments', array_map(
            static fn (string $value): Html => Html::link([...$here, $parameter => $value], $value)
                ->with(['aria-current' => $value === $here[$parameter] ? 'page' : null]),
            $values,
        ))->with(['aria-label' => ucfirst($parameter)]);
    }

    /**
     * The top of a chart. It comes from the whole range, so that it stays for a card that has since been lost.
     *
     * @param list<CardHistory> $cards
     */
    private static function limit(array $cards, string $key): ?float
    {
        return max([0.0, ...array_column(array_column(array_column($cards, 'summary'), $key), 'limit')]) ?: null;
    }

    /**
     * @param list<CardHistory> $cards
     * @param array<string, string> $here
     */
    private static function table(array $cards, array $here): Html
    {
        $headings = array_map(
            static fn (string $key): Html
                => Html::tag('th', Figures::charted()[$key]->label, ' ', Html::tag('small', 'mean / highest')),
            History::FIGURES,
        );
        $rows = [];
        foreach ($cards as $index => $card) {
            $cells = [];
            foreach ($card['summary'] as $key => ['mean' => $mean, 'highest' => $highest]) {
                $cells[] = Html::tag('td', $mean === null ? Parts::value(null) : [
                    Figures::text($key, $mean),
                    Html::tag('span.quiet', ' / ', Figures::text($key, $highest)),
                ]);
            }
            $swatch = Html::tag('i.swatch.scripted')->with(['data-colour' => $index % self::COLOURS]);
            $rows[] = Html::tag('tr', Html::tag(
                'th',
                count($cards) > 1 ? $swatch : null,
                Html::link([...$here, 'card' => $card['id']], $card['name'] ?? 'Card'),
                ' ',
                Html::tag('small', $card['id']),
            )->with(['scope' => 'row']), $cells);
        }
        $headings = [Html::tag('th', 'Card'), ...$headings];
        return Parts::table('history-table', 'Summary', $headings, [Html::tag('tbody', $rows)]);
    }
}
