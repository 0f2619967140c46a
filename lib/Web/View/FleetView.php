<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Prometheus\FleetHost;
use OpenCL\Prometheus\Settings;
use OpenCL\Web\FleetFilter;
use OpenCL\Web\FleetSource;
use OpenCL\Web\Html;
use OpenCL\Web\HttpError;
use OpenCL\Web\Query;
use OpenCL\Web\Totals;

/** Every host and card that Prometheus knows, or one host with its findings. */
final class FleetView
{
    private const RELOAD_SECONDS = 15;

    public static function page(Query $query, ?Settings $settings): Page
    {
        $filter = FleetFilter::from($query);
        $all = FleetSource::hosts($settings);
        if ($all === []) {
            $text = 'It answers, but scrapes no host that gives opencl_ metrics. Add each server\'s /metrics.php to '
                . 'its scrape configuration, in a job named "opencl".';
            $content = [Parts::message('h1', 'Prometheus knows no host yet', $text)];
            return new Page('Fleet', $content, reloadSeconds: self::RELOAD_SECONDS);
        }
        $chosen = $filter->host === '' ? null : $filter->chosenHost($all)
            ?? throw new HttpError("Prometheus has no host \"$filter->host\".", 404);
        $hosts = $filter->select($all);
        $cards = $filter->sortedCards($hosts);
        $problems = new FleetProblems($hosts, $cards);
        return new Page(Parts::dotted($problems->title(), $chosen->instance ?? 'Fleet'), [
            ...($chosen === null ? [Html::tag('h1.unseen', 'Fleet')] : self::host($chosen)),
            Parts::totals([
                'Hosts' => [count($hosts) . ' ', ...$problems->hostBadges()],
                'Cards' => [count($cards) . ' ', ...$problems->cardBadges()],
            ], Totals::of(array_column($cards, 'figures'))),
            self::form($filter),
            $hosts === [] ? Parts::message('h2', 'Nothing matches', 'No host or card fits this filter.') : null,
            $hosts === [] || $chosen !== null ? null : HostMap::of($hosts),
            $cards === [] ? null : FleetTable::of($cards, $filter),
        ], reloadSeconds: self::RELOAD_SECONDS);
    }

    /** @return list<Html|null> */
    private static function host(FleetHost $host): array
    {
        return [
            Html::tag(
                'header.heading',
                Html::tag('div', Html::tag('h1', $host->instance), Html::tag('p.quiet', Parts::dotted(
                    $host->hostname,
                    $host->isSimulated ? 'simulated' : null,
                    Parts::count(count($host->findings), 'finding'),
                ))),
                Html::tag(
                    'div.actions',
                    Html::link(['view' => 'fleet'], 'All hosts')->with(['class' => 'button']),
                    Html::link(['view' => 'history', 'host' => $host->instance], 'History')
                        ->with(['class' => 'button']),
                ),
            ),
            FindingsView::list(null, $host->findings),
        ];
    }

    private static function form(FleetFilter $filter): Html
    {
        $choices = [];
        foreach (FleetFilter::SHOW as $value => $label) {
            $radio = ['type' => 'radio', 'name' => 'show', 'value' => $value, 'checked' => $value === $filter->show];
            $choices[] = Html::tag('label', Html::tag('input.unseen')->with($radio), $label);
        }
        $fields = [];
        foreach (array_diff_key($filter->parameters(), ['q' => true, 'show' => true]) as $name => $value) {
            $fields[] = Html::tag('input')->with(['type' => 'hidden', 'name' => $name, 'value' => $value]);
        }
        $label = 'Host, model, driver or finding';
        $csv = ['api' => 'fleet', 'view' => '', 'format' => 'csv'] + $filter->parameters();
        return Html::tag(
            'form.actions',
            $fields,
            Html::tag('input')->with(['type' => 'search', 'name' => 'q', 'value' => $filter->search, 'maxlength' => 64])
                ->with(['placeholder' => $label, 'aria-label' => $label]),
            Html::tag('fieldset.segments', Html::tag('legend.unseen', 'Show'), $choices),
            Html::tag('button.unscripted', 'Filter'),
            Html::link($csv, 'Export CSV')->with(['class' => 'button']),
            $filter->host === '' ? HostMap::legend() : null,
        )->with(['id' => 'filter', 'role' => 'search']);
    }
}
