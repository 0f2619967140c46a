<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Card;
use OpenCL\Format\Units;
use OpenCL\Machine;
use OpenCL\Process;
use OpenCL\Web\AssignedCards;
use OpenCL\Web\Html;
use OpenCL\Web\Query;
use OpenCL\Web\Sorting;

/** Who is using the cards. */
final class ProcessesView
{
    private const TEXT_COLUMNS = ['card', 'user', 'command', 'container'];
    private const NUMBER_COLUMNS = ['pid', 'utilization', 'memory_used'];
    private const LABELS = [
        'user' => 'User',
        'command' => 'Command',
        'pid' => 'PID',
        'container' => 'Container',
        'card' => 'Card',
        'utilization' => 'Load',
        'memory_used' => 'Memory',
    ];

    public static function page(Machine $machine, Query $query): Page
    {
        $cards = (new AssignedCards($machine))->shown;
        $table = self::table($machine, $cards, $query, ['view' => 'processes']);
        $why = match (true) {
            $cards === [] => 'There is no card for a process to use.',
            $machine->isSaved => 'This machine was saved without them.',
            default => 'They reveal other users\' work, so they are off by default. Start the dashboard with '
                . '"php-opencl serve --processes", or set opencl.processes=1 for its PHP.',
        };
        $content = $table === null
            ? [Parts::message('h1', 'Processes are not listed', $why)]
            : [Html::tag('div.heading', Html::tag('h1', 'Processes'), Parts::search($query)), $table];
        return new Page('Processes', $content, Page::LIVE, Freshness::sampleTimes($machine, ...$cards));
    }

    /**
     * Null where processes are not listed at all.
     *
     * @param list<Card> $cards
     * @param array<string, string> $address the parameters of the view; a card's view has no column "Card"
     */
    public static function table(Machine $machine, array $cards, Query $query, array $address): ?Html
    {
        $sorting = Sorting::from($query, self::TEXT_COLUMNS, self::NUMBER_COLUMNS);
        $listed = array_filter($cards, static fn (Card $card): bool => $card->status->processes !== null);
        $areAskedFor = !$machine->isSaved && ini_get('opencl.processes');
        if ($cards === [] || ($listed === [] && !$areAskedFor)) {
            return null;
        }
        $labels = isset($address['id']) ? array_diff_key(self::LABELS, ['card' => true]) : self::LABELS;
        $uses = [];
        foreach ($listed as $position => $card) {
            foreach ($card->status->processes ?? [] as $process) {
                $uses[] = [$card, $process, $position];
            }
        }
        $rows = array_map(
            static fn (array $use): Html => self::row($use[0], $use[1], $labels)
                ->with(Freshness::ofCard($machine, $use[0])),
            $sorting->sort($uses, static fn (array $use, string $column)
                => $column === 'card' ? $use[2] : self::value($use[1], $column)),
        );
        $address += ['q' => $query->text('q')];
        $heading = static fn (string $column): Html => $sorting->heading($column, $labels[$column], $address);
        $headings = array_map($heading, array_keys($labels));
        $caveats = self::caveats($cards);
        return Html::tag(
            'section.users.panel',
            $rows === [] ? null : Parts::table('processes', 'Processes', $headings, [Html::tag('tbody', $rows)]),
            $rows === [] && $caveats === [] ? Html::tag('p.quiet', 'No process is running.') : null,
            $caveats === [] ? null : Html::tag('p.quiet', implode(' ', $caveats)),
            self::causes($machine, $cards),
        )->with(['data-group' => 'Processes']);
    }

    private static function value(Process $process, string $column): string|int|float|null
    {
        return match ($column) {
            'user' => $process->user,
            'command' => $process->command ?? $process->name,
            'container' => $process->container,
            'pid' => $process->pid,
            'utilization' => $process->utilization,
            default => $process->memoryUsed,
        };
    }

    /** @param array<string, string> $labels by column */
    private static function row(Card $card, Process $process, array $labels): Html
    {
        $cells = [];
        foreach (array_keys($labels) as $column) {
            $value = self::value($process, $column);
            $cells[] = Html::tag("td.$column", match ($column) {
                'card' => [
                    Html::link(['view' => 'device', 'id' => $card->id], Parts::name($card->specs)),
                    ' ',
                    Html::tag('small', $card->id),
                ],
                'container' => self::container($process),
                'utilization' => Parts::value(Units::percent($process->utilization)),
                'memory_used' => Parts::value(Units::bytes($process->memoryUsed)),
                default => Parts::value($value === null ? null : (string) $value),
            });
        }
        return Html::tag('tr', $cells)
            ->with(['data-key' => "$card->id $process->pid", 'data-row' => $process->container ?? '']);
    }

    /** An id is cut to the twelve digits that `docker ps` shows. The search still finds all of it. */
    private static function container(Process $process): Html|string
    {
        return preg_match('/^[\da-f]{64}$/D', $process->container ?? '', $match) === 1
            ? Html::tag('span', substr($match[0], 0, 12))->with(['title' => $match[0]])
            : Parts::value($process->container);
    }

    /**
     * Says where the list may be incomplete, so that an empty one is not taken for an idle card.
     *
     * @param non-empty-list<Card> $cards
     * @return list<string> a sentence for each cause
     */
    private static function caveats(array $cards): array
    {
        $ids = [];
        foreach ($cards as $card) {
            if ($card->status->processes === null) {
                $ids['Processes are not reported'][] = $card->id;
            } elseif ($card->status->processesComplete !== true) {
                $ids['Other users\' processes may be hidden'][] = $card->id;
            }
        }
        $sentences = [];
        foreach ($ids as $caveat => $some) {
            $sentences[] = count($some) === count($cards) ? "$caveat." : "$caveat on " . implode(', ', $some) . '.';
        }
        return $sentences;
    }

    /**
     * @param list<Card> $cards
     * @return list<Html> a line for each finding that says why a list is missing or cut short
     */
    private static function causes(Machine $machine, array $cards): array
    {
        $lines = [];
        foreach ($machine->findings() as $finding) {
            $isCut = $finding->code === 'too_many_processes' && in_array($finding->subject, array_column($cards, 'id'));
            if ($isCut || $finding->code === 'processes_not_published') {
                $link = Html::tag('a', 'See the fix')->with(['href' => FindingsView::address($finding)]);
                $lines[] = Html::tag('p.quiet', "$finding->message ", $link);
            }
        }
        return $lines;
    }
}
