<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Exception\RemoteFailed;
use OpenCL\Machine;
use OpenCL\Web\AssignedCards;
use OpenCL\Web\Html;
use OpenCL\Web\Severities;

/** A short list of other servers, each asked directly. */
final class ServersView
{
    /** @param array<Machine> $servers by name */
    public static function page(array $servers): Page
    {
        [$sections, $cards, $sampleTimes, $silent] = [[], [], [], 0];
        $answers = Machine::readAll(array_map(static fn (Machine $server): Machine => $server->refresh(), $servers));
        foreach ($answers as $name => $machine) {
            $heading = Html::tag('h2', Html::link([], "$name"));
            if ($machine instanceof RemoteFailed) {
                $content = [Html::tag('header', $heading), WidgetView::failure($machine)];
                $silent++;
            } else {
                $shown = (new AssignedCards($machine))->shown;
                $notice = $machine->notice() === null ? null : Html::tag('p.mark', $machine->notice());
                $header = Html::tag('header', $heading, ' ', WidgetView::verdict($machine), ' ', $notice);
                $content = [$header, ...($shown === [] ? [] : WidgetView::tiles($machine, $shown))];
                array_push($cards, ...$shown);
                array_push($sampleTimes, ...Freshness::sampleTimes($machine, ...$shown));
            }
            $sections[] = Html::tag('section.server', $content)->with(['data-key' => $name])
                ->linkedTo('?server=' . rawurlencode("$name") . '&');
        }
        $problems = implode(', ', ($silent > 0 ? ["$silent down"] : []) + Severities::summary($cards));
        $content = [Html::tag('h1.unseen', 'Servers'), ...$sections];
        return new Page(Parts::dotted($problems, 'Servers'), $content, Page::LIVE, $sampleTimes);
    }
}
