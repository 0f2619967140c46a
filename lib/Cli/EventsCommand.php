<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Event;
use OpenCL\Machine;

final class EventsCommand implements Command
{
    private const UNITS = ['s' => 1, 'm' => 60, 'h' => 3600, 'd' => 86400];

    public function usage(): Usage
    {
        return new Usage(
            "Show what has happened to the cards, from the monitor's log",
            [
                new Option('since', 'From an age such as 12h, or a time such as "yesterday 18:00"', 'WHEN'),
                Option::json(),
                ...MachineOptions::all(),
            ],
            '[CARD]',
            1,
            Selection::CARD_HELP,
        );
    }

    public function run(Input $input, Terminal $terminal): int
    {
        $machine = MachineOptions::machine($input);
        $since = self::since($input->value('since'), $machine);
        $events = array_filter($machine->events(), static fn (Event $event): bool => $event->time >= $since);
        $argument = $input->arguments[0] ?? null;
        if ($argument !== null) {
            // The log can outlast a card, so an id in it counts too.
            $isLogged = in_array(strtolower($argument), array_column($machine->events(), 'cardId'), true);
            $ids = $isLogged
                ? [strtolower($argument)]
                : array_column((new Selection($machine, $argument))->requireCards(), 'id');
            $events = array_filter($events, static fn (Event $event): bool => in_array($event->cardId, $ids, true));
        }

        MachineOptions::mark($machine, $terminal, $input->has('json'));
        if ($input->has('json')) {
            $terminal->json(array_values($events));
        } elseif ($events === []) {
            $hint = $machine->sampling()->isMonitorUp === true ? '' : ' Only the monitor logs them.';
            $terminal->line("No event was logged.$hint");
        } else {
            self::print($machine, $events, $terminal);
        }
        return 0;
    }

    private static function since(?string $when, Machine $machine): float
    {
        $now = $machine->time ?? microtime(true);
        if (preg_match('/^(\d+(?:\.\d+)?) *([smhd])$/i', "$when", $age) === 1) {
            return $now - (float) $age[1] * self::UNITS[strtolower($age[2])];
        }
        $time = $when === null ? 0 : strtotime($when, (int) $now);
        // PHP reads "12 hours" as a time to come, and "x" as a time zone.
        return $time !== false && $time < (int) $now
            ? $time
            : throw new UsageError("--since takes an age such as 12h, or a time in the past, not \"$when\"");
    }

    /** @param array<Event> $events */
    private static function print(Machine $machine, array $events, Terminal $terminal): void
    {
        $numbers = array_flip(array_column(Numbers::cards($machine), 'id'));
        $rows = [array_map(Style::Bold->of(...), ['Time', '#', 'Health', 'Event'])];
        foreach ($events as $event) {
            $rows[] = [
                date('Y-m-d H:i:s T', (int) $event->time),
                (string) ($numbers["$event->cardId"] ?? $event->cardId ?? '-'),
                StatusTable::health($event->health),
                $event->message,
            ];
        }
        $terminal->table($rows, [1]);
    }
}
