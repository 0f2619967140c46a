<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Card;
use OpenCL\Format\Units;
use OpenCL\Machine;
use OpenCL\Process;
use OpenCL\System\Switches;
use OpenCL\Web\AssignedCards;
use OpenCL\Web\Html;
use OpenCL\Web\Query;
use OpenCL\Web\Sorting;

/** Who is using the cards. */
final class ProcessesView
{
    private const TEXT_COLUMNS = ['card', 'user', 'command', 'container', 'job', 'pod', 'unit', 'partition'];
    private const NUMBER_COLUMNS = ['pid', 'started_at', 'utilization', 'memory_used'];
    private const LABELS = [
        'user' => 'User',
        'command' => 'Command',
        'pid' => 'PID',
        'container' => 'Container',
        'job' => 'Job',
        'pod' => 'Pod',
        'unit' => 'Unit',
        'started_at' => 'Started',
        'card' => 'Card',
        'partition' => 'Partition',
        'utilization' => 'Load',
        'memory_used' => 'Memory',
    ];
    /** Few machines have all of these, so each is shown only where some process has it. */
    private const OPTIONAL = ['container', 'job', 'pod', 'unit', 'started_at', 'partition'];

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
        $areAskedFor = !$machine->isSaved && $machine->url === null && Switches::showsProcesses();
        if ($cards === [] || ($listed === [] && !$areAskedFor)) {
            return null;
        }
        $uses = [];
        foreach ($listed as $position => $card) {
            foreach ($card->status->processes ?? [] as $process) {
                $uses[] = [$card, $process, $position];
            }
        }
        $labels = self::labels($uses, hasCards: !isset($address['id']));
        $rows = array_map(
            static fn (array $use): Html => self::row($use[0], $use[1], $labels)
                ->with(Freshness::ofCard($machine, $use[0])),
            $sorting->sort($uses, static fn (array $use, string $column)
                => $column === 'card' ? $use[2] : self::value($use[0], $use[1], $column)),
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

    /**
     * @param list<array{Card, Process, int}> $uses
     * @return array<string, string> by column
     */
    private static function labels(array $uses, bool $hasCards): array
    {
        $unused = self::OPTIONAL;
        foreach ($uses as [$card, $process]) {
            $unused = array_filter($unused, static fn ($column) => self::value($card, $process, $column) === null);
        }
        return array_diff_key(self::LABELS, array_flip($unused), $hasCards ? [] : ['card' => true]);
    }

    private static function value(Card $card, Process $process, string $column): string|int|float|null
    {
        return match ($column) {
            'user' => $process->user,
            'command' => $process->command ?? $process->name,
            'container' => $process->container,
            'job' => $process->job,
            'pod' => $process->pod,
            // A container's scope only repeats its id.
            'unit' => $process->container === null ? $process->unit : null,
            'started_at' => $process->startedAt,
            'partition' => isset($process->partition, $card->partitions[$process->partition])
                ? Partitions::name($card->partitions[$process->partition])
                : null,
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
            $value = self::value($card, $process, $column);
            $cells[] = Html::tag("td.$column", match ($column) {
                'card' => [
                    Html::link(['view' => 'device', 'id' => $card->id], Parts::name($card->specs)),
                    ' ',
                    Html::tag('small', $card->id),
                ],
                'container' => self::shortId($process->container, '/^[\da-f]{12}(?=[\da-f]{52}$)/D'),
                'pod' => self::shortId($process->pod, '/^[\da-f]{8}(?=-)/'),
                'started_at' => $process->startedAt === null ? Parts::value(null) : Parts::time($process->startedAt),
                'utilization' => Parts::value(Units::percent($process->utilization)),
                'memory_used' => Parts::value(Units::bytes($process->memoryUsed)),
                default => Parts::value($value === null ? null : (string) $value),
            });
        }
        return Html::tag('tr', $cells)
            ->with(['data-key' => "$card->id $process->pid", 'data-row' => "$process->container $process->pod"]);
    }

    /** A long id is cut to its start, as `docker ps` does. The search still finds all of it. */
    private static function shortId(?string $id, string $start): Html|string
    {
        return preg_match($start, $id ?? '', $match) === 1
            ? Html::tag('span', $match[0])->with(['title' => $id])
            : Parts::value($id);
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
                $lines[] = FindingsView::note($finding);
            }
        }
        return $lines;
    }
}
