<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Finding;
use OpenCL\Machine;
use OpenCL\Web\Html;
use OpenCL\Web\Severities;

/** What cl_diagnose() found, with the fixes. */
final class FindingsView
{
    public static function page(Machine $machine): Page
    {
        $checked = 'Every driver answered, with ' . Parts::count(count($machine->platforms()), 'platform') . ' and '
            . Parts::count(count($machine->devices()), 'device') . ' in all.';
        $unknown = Severities::counts($machine->cards())['unknown'] ?? 0;
        $checked .= $unknown === 0 ? '' : ' The health of ' . Parts::count($unknown, 'card') . ' is unknown.';
        $content = $machine->findings() === []
            ? [Parts::message('h1', 'No findings', $checked)]
            : [Html::tag('h1', 'Findings'), self::list($machine, $machine->findings())];
        return new Page('Findings', $content, Page::LIVE, Freshness::sampleTimes($machine, ...$machine->cards()));
    }

    public static function address(Finding $finding): string
    {
        return '?view=findings#' . self::anchor($finding);
    }

    /**
     * One line about the worst problem that no tile shows. A monitor that is down gets one of its own, because no
     * tile's verdict is then complete.
     *
     * @param list<Finding> $findings
     */
    public static function banner(Machine $machine, array $findings): ?Html
    {
        $hasNoTile = static fn (Finding $finding): bool => $machine->card($finding->subject) === null;
        $problems = array_values(array_filter(Severities::problems($findings), $hasNoTile));
        $lines = [];
        foreach ($problems as $place => $problem) {
            $label = $place > 0 || count($problems) === 1 ? 'See the fix' : 'See all ' . count($findings);
            $lines[] = $place === 0 || $problem->code === 'monitor_down' ? self::line($problem, $label) : null;
        }
        return $lines === [] ? null : Html::tag('div.banners', $lines);
    }

    private static function line(Finding $finding, string $label): Html
    {
        return Html::tag(
            'p.banner',
            Html::tag('strong', ucfirst($finding->severity->value), ' '),
            Html::tag('span', $finding->message, ' ')->with(['title' => $finding->message]),
            Html::tag('a', $label)->with(['href' => self::address($finding)]),
        )->with(['data-tone' => $finding->severity->value]);
    }

    /** A quiet line that leads to a finding's fix. */
    public static function note(Finding $finding): Html
    {
        $link = Html::tag('a', 'See the fix')->with(['href' => self::address($finding)]);
        return Html::tag('p.quiet', "$finding->message ", $link);
    }

    /**
     * @param Machine|null $machine null where the findings are another host's
     * @param list<Finding> $findings
     */
    public static function list(?Machine $machine, array $findings): ?Html
    {
        $items = [];
        foreach (Severities::ranked($findings) as $finding) {
            $anchor = self::anchor($finding);
            // Two findings can share their code and subject, and two elements may not share an id.
            $items[] = self::item($machine, $finding)->with(['id' => isset($taken[$anchor]) ? null : $anchor]);
            $taken[$anchor] = true;
        }
        return $items === [] ? null : Html::tag('div.findings', $items);
    }

    private static function item(?Machine $machine, Finding $finding): Html
    {
        $card = $machine?->card($finding->subject);
        $subject = $card === null ? $finding->subject : [
            Html::link(['view' => 'device', 'id' => $card->id], Parts::name($card->specs)),
            ' ',
            Html::tag('small', $card->id),
        ];
        return Html::tag(
            'article.finding.panel',
            Html::tag(
                'header',
                Html::tag('span.badge', $finding->severity->value),
                Html::tag('h2', $subject),
                Html::tag('code.quiet', $finding->code),
            ),
            Html::tag('p', $finding->message),
            $finding->fix === '' ? null : Html::tag(
                'div.fix',
                Html::tag('span.label', 'Fix'),
                Html::tag('pre', $finding->fix),
                Html::tag('button.copy.scripted', 'Copy')->with(['type' => 'button']),
            ),
        )->with(['data-tone' => $finding->severity->value, ...($card ? Freshness::ofCard($machine, $card) : [])]);
    }

    public static function anchor(Finding $finding): string
    {
        return (string) preg_replace('/[^\w-]+/', '-', "$finding->code-$finding->subject");
    }
}
