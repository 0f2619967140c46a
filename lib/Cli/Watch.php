<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Card;
use OpenCL\Exception\RemoteFailed;
use OpenCL\Machine;
use OpenCL\Process;

/** `status --watch` on a terminal: what the screen shows, and what each key does. */
final class Watch
{
    /** The figure that each order sorts by, the highest first. */
    private const ORDERS = [
        'number' => null,
        'load' => 'utilization',
        'memory' => 'memory_used',
        'temperature' => 'temperature',
        'power' => 'power',
    ];
    private const QUIT = ['q', 'Q', "\e", "\x03", "\x04", "\x1C"];

    private int $order = 0;
    private int $firstLine = 0;
    /** Why the figures of another server are old. */
    private ?string $outage = null;
    /** @var array<string, list<int|float|null>> by a card's id, its load in each of the last rounds */
    private array $loads = [];

    /** @param bool $showsAll whether the sheets of `status --all` stand in place of the gauges */
    public function __construct(
        private readonly Screen $screen,
        private readonly Terminal $terminal,
        private readonly bool $showsAll,
    ) {
    }

    /** Returns when the user quits. */
    public function run(Machine $machine, float $interval): void
    {
        $this->recall($machine, $interval);
        for (;; $machine = $this->refresh($machine)) {
            foreach ($machine->cards() as $card) {
                $earlier = array_slice($this->loads[$card->id] ?? [], -Gauges::LONGEST_HISTORY);
                $this->loads[$card->id] = [...$earlier, $this->outage === null ? $card->status->utilization : null];
            }
            for ($end = hrtime(true) / 1e9 + $interval; ($left = $end - hrtime(true) / 1e9) > 0;) {
                $this->draw($machine);
                $key = $this->screen->nextKey($left);
                if (in_array($key, self::QUIT, true)) {
                    return;
                }
                $this->press($key);
            }
        }
    }

    private function refresh(Machine $machine): Machine
    {
        try {
            $next = $machine->refresh();
            $next->cards();
            $this->outage = null;
            return $next;
        } catch (RemoteFailed $error) {
            $this->outage = $error->getMessage();
            return $machine;
        }
    }

    /** Starts with the monitor's history, thinned to one point for each round. */
    private function recall(Machine $machine, float $interval): void
    {
        foreach ($machine->history((int) min(900, ceil($interval * Gauges::LONGEST_HISTORY))) as $id => $history) {
            $loads = array_fill_keys(range(Gauges::LONGEST_HISTORY, 1), null);
            foreach ($history->times as $index => $time) {
                $loads[(int) round(($machine->time - $time) / $interval)] = $history->series['utilization'][$index];
            }
            $this->loads[(string) $id] = array_slice($loads, 0, Gauges::LONGEST_HISTORY);
        }
    }

    private function press(?string $key): void
    {
        $page = max(1, $this->screen->rows - 3);
        $this->firstLine += match ($key) {
            'j', "\e[B", "\eOB" => 1,
            'k', "\e[A", "\eOA" => -1,
            ' ', "\e[6~" => $page,
            'b', "\e[5~" => -$page,
            'G', "\e[F", "\eOF", "\e[4~" => 1 << 30,
            'g', "\e[H", "\eOH", "\e[1~", 's', 'S' => -$this->firstLine,
            default => 0,
        };
        $this->order = ($this->order + ($key === 's' || $key === 'S' ? 1 : 0)) % count(self::ORDERS);
    }

    private function draw(Machine $machine): void
    {
        $body = $this->body($machine);
        $room = max(1, $this->screen->rows - 2);
        $this->firstLine = max(0, min($this->firstLine, count($body) - $room));
        $shown = array_slice($body, $this->firstLine, $room);

        $range = ($this->firstLine + 1) . '-' . ($this->firstLine + count($shown)) . ' of ' . count($body);
        $keys = 'q quit   s sort: ' . array_keys(self::ORDERS)[$this->order];
        $footer = [Style::Dim->of(count($body) > $room ? "$keys   ↑↓ PgUp PgDn scroll: $range" : $keys)];
        $title = $this->outage === null ? self::title($machine) : [Style::Red->of("Old figures. $this->outage")];
        $lines = array_slice([$title, ...array_pad($shown, $room, []), $footer], 0, $this->screen->rows);
        $this->terminal->draw(array_map($this->cut(...), $lines));
    }

    /** @return list<Text|string> the notice first, so that no narrow screen passes a saved machine off as live */
    public static function title(Machine $machine): array
    {
        return [
            Style::Yellow->of($machine->notice() === null ? '' : "{$machine->notice()}. "),
            Text::orMissing($machine->host, Style::Bold),
            Style::Dim->of(date('  Y-m-d H:i:s T', (int) $machine->time)),
        ];
    }

    /** @return list<list<Text|string>> */
    private function body(Machine $machine): array
    {
        $cards = Numbers::cards($machine);
        $figure = array_values(self::ORDERS)[$this->order];
        if ($figure !== null) {
            $key = static fn (Card $card): int|float => $card->status->number($figure) ?? -INF;
            uasort($cards, static fn (Card $a, Card $b): int => $key($b) <=> $key($a));
        }
        $processes = ProcessTable::lines($cards, match ($figure) {
            'utilization' => static fn (Process $process): ?float => $process->utilization,
            'memory_used' => static fn (Process $process): int|float|null => $process->memoryUsed,
            default => null,
        });
        $lines = match (true) {
            $cards === [] => [['No GPU or accelerator was found.']],
            $this->showsAll => CardSheet::lines($cards),
            default => [...Gauges::lines($cards, $this->loads, $this->screen->columns), ...self::notes($cards)],
        };
        return [...Findings::ofMachine($machine), ...$lines, [], ...$processes];
    }

    /**
     * @param array<int, Card> $cards
     * @return list<list<Text|string>> a line for each note, with the cards that it holds for
     */
    private static function notes(array $cards): array
    {
        $numbers = [];
        foreach (array_filter(array_map(StatusTable::notes(...), $cards)) as $number => $note) {
            $numbers[$note][] = "#$number";
        }
        return array_map(static fn ($note): array => [implode(' ', $numbers[$note]), ": $note"], array_keys($numbers));
    }

    /**
     * @param list<Text|string> $parts
     * @return list<Text>
     */
    private function cut(array $parts): array
    {
        [$kept, $room] = [[], $this->screen->columns];
        foreach (array_map(Text::from(...), $parts) as $text) {
            if ($room > 0) {
                $kept[] = $text->cut($room);
                $room -= $text->width();
            }
        }
        return $kept;
    }
}
