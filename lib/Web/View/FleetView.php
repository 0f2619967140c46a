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

/** Every host and card that Prometheus knows, or one host with its findings. */
final class FleetView
{
    private const RELOAD_SECONDS = 15;

    public static function page(Query $query, ?Settings $settings): Page
    {
        $filter = FleetFilter::from($query);
        $page = $query->text('page') ?: '1';
        if (preg_match('/^\d{1,9}$/D', $page) !== 1) {
            throw new HttpError("\"page\" must be a whole number, not \"$page\".", 400);
        }
        $fleet = FleetSource::fleet($filter, $settings, (int) $page);
        $host = $fleet->chosenHost;
        $problems = new FleetProblems($fleet->hosts, $fleet->cards);
        $isSimulated = in_array(true, array_column($fleet->hosts, 'isSimulated'), true);
        return new Page(
            Parts::dotted($problems->title(), $host->instance ?? 'Fleet'),
            $fleet->isFleetEmpty ? [self::absence($filter)] : [
                ...($host === null ? [Html::tag('h1.unseen', 'Fleet')] : self::host($host)),
                Parts::totals([
                    'Hosts' => [count($fleet->hosts) . ' ', ...$problems->hostBadges()],
                    'Cards' => [count($fleet->cards) . ' ', ...$problems->cardBadges()],
                ], $fleet->totals()),
                self::form($filter),
                $fleet->hosts === []
                    ? Parts::message('h2', 'Nothing matches', 'No host or card fits this filter.')
                    : ($host === null ? HostMap::of($fleet->hosts) : null),
                $fleet->cards === [] ? null : FleetTable::of($fleet, $filter),
            ],
            reloadSeconds: self::RELOAD_SECONDS,
            httpStatus: $fleet->isFleetEmpty && $filter->host !== '' ? 404 : 200,
            notice: FleetParts::notice($fleet->warnings, $isSimulated ? FleetParts::SOME_SIMULATED : null),
        );
    }

    private static function absence(FleetFilter $filter): Html
    {
        if ($filter->host !== '') {
            $way = Html::tag('p', FleetParts::button(['view' => 'fleet'], 'All hosts'));
            return Parts::message('h1', 'Not found', "Prometheus has no host \"$filter->host\".", $way);
        }
        $text = 'It answers, but scrapes no host that gives opencl_ metrics. Add each server\'s /metrics.php to '
            . 'its scrape configuration, in a job named "opencl".';
        return Parts::message('h1', 'Prometheus knows no host yet', $text);
    }

    /** @return list<Html|null> */
    private static function host(FleetHost $host): array
    {
        $detail = Parts::dotted($host->hostname, Parts::count(count($host->findings), 'finding'));
        return [
            FleetParts::heading($host->instance, $detail, [
                FleetParts::button(['view' => 'fleet'], 'All hosts'),
                FleetParts::button(['view' => 'history', 'host' => $host->instance], 'History'),
            ]),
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
        $label = 'Host, model, address or finding';
        $csv = ['api' => 'fleet', 'view' => '', 'format' => 'csv'] + $filter->parameters();
        return Html::tag(
            'form.actions',
            $fields,
            Html::tag('input')->with(['type' => 'search', 'name' => 'q', 'value' => $filter->search, 'maxlength' => 64])
                ->with(['placeholder' => $label, 'aria-label' => $label]),
            Html::tag('fieldset.segments', Html::tag('legend.unseen', 'Show'), $choices),
            Html::tag('button.unscripted', 'Filter'),
            FleetParts::button($csv, 'Export CSV')->with(['data-follows-form' => true]),
            $filter->host === '' ? HostMap::legend() : null,
        )->with(['id' => 'filter', 'role' => 'search']);
    }
}
