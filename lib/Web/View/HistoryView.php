<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Prometheus\CardHistory;
use OpenCL\Prometheus\History;
use OpenCL\Prometheus\Settings;
use OpenCL\Web\Figures;
use OpenCL\Web\FleetSource;
use OpenCL\Web\Html;
use OpenCL\Web\Query;
use OpenCL\Web\Response;

/** Up to a week of one host or card: charts, and a table that says the same without them. */
final class HistoryView
{
    /** As many as the style sheet has colours for. */
    private const COLOURS = 10;

    public static function page(Query $query, ?Settings $settings): Page
    {
        $points = $query->choice('points', ['mean', 'highest']);
        $history = FleetSource::history($query, $settings);
        $here = ['view' => 'history', 'host' => $history->host, 'card' => $history->card, 'range' => $history->range]
            + ['points' => $points];
        $name = $history->host === '' ? 'This machine' : $history->host;
        $simulated = $history->isSimulated ? 'Simulated host: no figure is real' : null;
        return new Page(
            "History of $name",
            [
                FleetParts::heading($name, $history->cards === [] ? '' : self::subject($history, $points), [
                    $history->card === '' ? null : FleetParts::button([...$here, 'card' => ''], 'All cards'),
                    FleetParts::choices($here, 'points', ['mean', 'highest']),
                    FleetParts::choices($here, 'range', array_keys(History::RANGES)),
                ]),
                ...($history->absence === null
                    ? [self::charts($history, $points), Html::tag('div.panel', self::table($history->cards, $here))]
                    : [self::absence($history->absence, $here)]),
            ],
            reloadSeconds: min($history->step * 2, 300),
            httpStatus: $history->absence === null ? 200 : 404,
            notice: FleetParts::notice($history->warnings, $simulated),
        );
    }

    private static function subject(History $history, string $points): string
    {
        $step = $history->step < 60 ? "$history->step seconds" : Parts::count(intdiv($history->step, 60), 'minute');
        $cards = $history->card === '' ? Parts::count(count($history->cards), 'card') : $history->cards[0]->name;
        return Parts::dotted($cards, "each point is the $points of $step");
    }

    /** @param array<string, string> $here */
    private static function absence(string $reason, array $here): Html
    {
        $longest = array_key_last(History::RANGES);
        return Parts::message('h2', 'No history', $reason, Html::tag(
            'p.actions',
            $here['range'] === $longest ? null : FleetParts::button([...$here, 'range' => $longest], 'Try a week'),
            FleetParts::button(['view' => 'fleet'], 'Pick a host'),
        ));
    }

    private static function charts(History $history, string $points): Html
    {
        $charts = array_map(static fn (string $key): Html => Html::tag(
            "section.panel.$key",
            Html::tag('h2', Figures::charted()[$key]->label),
            Parts::chart($key, self::limit($history->cards, $key))->with(['data-history-figure' => $key]),
        ), CardHistory::FIGURES);
        $cards = array_map(static fn (CardHistory $card): array => [
            'id' => $card->id,
            'figures' => $points === 'mean' ? $card->figures : $card->peaks,
            'replacedAt' => array_column($card->replacements, 'time'),
        ], $history->cards);
        $drawn = Response::json(['times' => $history->times, 'cards' => $cards])->body;
        return Html::tag('div.history.scripted', $charts)->with(['data-history' => $drawn]);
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
            CardHistory::FIGURES,
        );
        $rows = [];
        foreach ($cards as $index => $card) {
            $cells = [];
            foreach ($card->summary as $key => ['mean' => $mean, 'highest' => $highest]) {
                $cells[] = Html::tag('td', $mean === null ? Parts::value(null) : [
                    Figures::text($key, $mean),
                    Html::tag('span.quiet', ' / ', Figures::text($key, $highest)),
                ]);
            }
            $swatch = Html::tag('i.swatch.scripted')->with(['data-colour' => $index % self::COLOURS]);
            $rows[] = Html::tag('tr', Html::tag(
                'th',
                count($cards) > 1 ? $swatch : null,
                Html::link([...$here, 'card' => $card->id], $card->name ?? 'Card'),
                ' ',
                Html::tag('small', $card->id),
                array_map(static fn (array $change): Html => Html::tag(
                    'small.replaced',
                    'replaced ' . ($change['former_name'] ?? 'a card') . ' at ' . FleetParts::time($change['time']),
                ), $card->replacements),
            )->with(['scope' => 'row']), $cells);
        }
        $headings = [Html::tag('th', 'Card'), ...$headings];
        return Parts::table('history-table', 'Summary', $headings, [Html::tag('tbody', $rows)]);
    }
}
