<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Prometheus\Settings;
use OpenCL\Prometheus\Usage;
use OpenCL\Web\FleetSource;
use OpenCL\Web\Html;
use OpenCL\Web\Query;

/** Who held the fleet's cards, and what they did with them. */
final class UsageView
{
    /** A month can have tens of thousands of jobs. The CSV has them all. */
    private const MAX_ROWS = 200;

    private const HEADINGS = [
        'host' => 'Host', 'user' => 'User', 'slurm_job' => 'Slurm job', 'pod_uid' => 'Pod', 'held_hours' => 'Held',
        'busy_hours' => 'Busy', 'kwh' => 'Energy', 'free_hours' => 'Free', 'unknown_hours' => 'Holder unknown',
        'unscraped_hours' => 'Not scraped',
    ];

    public static function page(Query $query, ?Settings $settings): Page
    {
        $usage = FleetSource::usage($query, $settings);
        $here = ['view' => 'usage', 'by' => $usage->by, 'range' => $usage->range];
        $period = 'Card-hours from ' . FleetParts::time($usage->start) . ' to ' . FleetParts::time($usage->end);
        $heading = FleetParts::heading('Usage', $period, [
            FleetParts::choices($here, 'by', array_keys(Usage::GROUPINGS)),
            FleetParts::choices($here, 'range', array_keys(Usage::RANGES)),
            FleetParts::button(['api' => 'usage', 'view' => '', 'format' => 'csv'] + $here, 'Export CSV'),
        ]);
        $content = $usage->rows === []
            ? [Parts::message('h2', 'No usage yet', 'Prometheus has scraped no card in this period.')]
            : [self::totals($usage), ...self::hints($usage), Html::tag('div.panel', self::table($usage))];
        $notice = FleetParts::notice($usage->warnings, $usage->hasSimulatedHosts ? FleetParts::SOME_SIMULATED : null);
        $step = Usage::RANGES[$usage->range][1];
        return new Page("Usage by $usage->by", [$heading, ...$content], reloadSeconds: $step, notice: $notice);
    }

    private static function totals(Usage $usage): Html
    {
        $items = [];
        foreach ($usage->totals as $key => $total) {
            $amount = Html::tag('dd', self::amount($key, $total));
            $items[] = Html::tag('div', Html::tag('dt', self::HEADINGS[$key]), $amount);
        }
        return Html::tag('dl.totals.panel', $items)->with(['id' => 'totals']);
    }

    /** @return list<Html|null> */
    private static function hints(Usage $usage): array
    {
        $unknown = 'A holder is unknown where a host does not list all its processes. That needs opencl.processes=on.';
        $unscraped = 'Not counted, since none of their cards was scraped: ' . implode(', ', $usage->unscrapedHosts);
        return [
            $usage->totals['unknown_hours'] > 0 ? Html::tag('p.quiet', $unknown) : null,
            $usage->unscrapedHosts === [] ? null : Html::tag('p.quiet', $unscraped),
        ];
    }

    private static function table(Usage $usage): Html
    {
        $rows = $usage->rows;
        // The last row stays, since it may be that of no known holder.
        if (count($rows) > self::MAX_ROWS) {
            $rest = array_slice($rows, self::MAX_ROWS - 2, -1);
            $summary = [$usage->labels()[0] => '(' . count($rest) . ' more)'] + Usage::sum($rest);
            array_splice($rows, self::MAX_ROWS - 2, -1, [$summary]);
        }
        $isUsed = static fn (string $label): bool => array_filter(array_column($rows, $label), is_string(...)) !== [];
        $labels = array_values(array_filter($usage->labels(), $isUsed));
        $amounts = $usage->by === 'host' ? Usage::AMOUNTS : ['held_hours', 'busy_hours', 'kwh'];
        $row = static fn (array $row): Html => Html::tag(
            'tr',
            array_map(static fn (string $key) => Html::tag('td', self::label($key, $row[$key] ?? null)), $labels),
            array_map(static fn (string $key) => Html::tag('td.number', self::amount($key, $row[$key])), $amounts),
        );
        $headings = [
            ...array_map(static fn (string $key): Html => Html::tag('th', self::HEADINGS[$key]), $labels),
            ...array_map(static fn (string $key): Html => Html::tag('th.number', self::HEADINGS[$key]), $amounts),
        ];
        return Parts::table('usage', 'Usage', $headings, [Html::tag('tbody', array_map($row, $rows))]);
    }

    private static function label(string $key, mixed $text): Html|string
    {
        return match (true) {
            !is_string($text) => $key === 'user' ? Parts::value(null) : '',
            $text[0] === '(' => Html::tag('span.quiet', $text),
            $key === 'host' => Html::link(['view' => 'history', 'host' => $text], $text),
            default => $text,
        };
    }

    private static function amount(string $key, mixed $amount): Html|string
    {
        $unit = $key === 'kwh' ? 'kWh' : 'h';
        return Parts::value(is_float($amount) ? number_format($amount, $amount < 100 ? 2 : 0) . " $unit" : null);
    }
}
