<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Format\Units;
use OpenCL\Prometheus\FleetCard;
use OpenCL\Prometheus\FleetHost;
use OpenCL\Severity;
use OpenCL\Web\Figures;
use OpenCL\Web\Html;
use OpenCL\Web\Severities;

/** The fleet at a glance: a box for each host, with a square for each card. */
final class HostMap
{
    /** The style sheet has a shade for each level of load, from 0 to this. */
    private const FULL_LOAD = 4;

    /** Thousands of boxes would make each update of the page slow, and nobody would read them. */
    private const MAX_HOSTS = 200;

    /** @param list<FleetHost> $hosts */
    public static function of(array $hosts): Html
    {
        // A port is shown only where it tells two hosts apart.
        $withoutPort = static fn (string $instance): string => (string) preg_replace('/:\d+$/D', '', $instance);
        $uses = array_count_values(array_map($withoutPort, array_column($hosts, 'instance')));
        // Hosts that need attention come first.
        $urgencies = array_map(static fn (FleetHost $host): array
            => [$host->state === 'down', $host->count(Severity::Error), $host->count(Severity::Warning)], $hosts);
        arsort($urgencies);
        $boxes = [];
        foreach (array_slice(array_keys($urgencies), 0, self::MAX_HOSTS) as $index) {
            $host = $hosts[$index];
            $short = $withoutPort($host->instance);
            $boxes[] = self::box($host, $uses[$short] === 1 ? $short : $host->instance);
        }
        $rest = count($hosts) - count($boxes);
        $more = $rest === 0 ? null : Html::tag('li.quiet', 'and ' . Parts::count($rest, 'more host'));
        return Html::tag('ul.hosts', $boxes, $more)->with(['aria-label' => 'Hosts']);
    }

    public static function legend(): Html
    {
        $square = Html::tag('i');
        $loads = array_map(static fn (int $load) => $square->with(['data-load' => $load]), range(0, self::FULL_LOAD));
        $entry = static fn (string $text, Html ...$squares): Html
            => Html::tag('div.squares', array_values($squares), Html::tag('span', $text));
        return Html::tag(
            'div.legend',
            $entry('idle to full load', ...$loads),
            $entry('not reported', $square),
            $entry('warning', $square->with(['data-tone' => 'warning'])),
            $entry('critical', $square->with(['data-tone' => 'error'])),
        )->with(['aria-hidden' => 'true']);
    }

    private static function box(FleetHost $host, string $label): Html
    {
        $badges = [];
        foreach (Severities::problems($host->findings) as $one) {
            $badges[$one->code] ??= Html::tag('span.badge', $one->code)->with(['data-tone' => $one->severity->value]);
        }
        return Html::tag(
            'li.panel',
            Html::link(
                ['view' => 'fleet', 'host' => $host->instance],
                Html::tag('b', $label),
                $host->isSimulated ? Html::tag('span.badge', 'simulated') : null,
                ...array_values($badges),
            )->with(['title' => Parts::dotted($host->instance, $host->hostname)]),
            match (true) {
                $host->state === 'down' => null,
                $host->cards === [] => Html::tag('div.quiet', 'no card to show'),
                default => Html::tag('div.squares', array_map(self::square(...), $host->cards))
                    ->with(['aria-hidden' => 'true']),
            },
        )->with(['data-key' => $host->instance, 'data-down' => $host->state === 'down']);
    }

    private static function square(FleetCard $card): Html
    {
        $load = Figures::number($card->figures, 'utilization');
        return Html::tag('i')->with([
            'data-load' => $load === null ? null : (int) round($load * self::FULL_LOAD),
            'data-tone' => $card->isProblem() ? FleetTable::tone($card) : null,
            'title' => Parts::dotted($card->name, Units::percent($load) ?? $card->state, ...$card->findingCodes()),
        ]);
    }
}
