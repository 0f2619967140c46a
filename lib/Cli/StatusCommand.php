<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Exception\RemoteFailed;
use OpenCL\Format\Csv;
use OpenCL\Machine;
use OpenCL\System\Php;
use OpenCL\System\Switches;

final class StatusCommand implements Command
{
    /** Seconds between the two readings of --all, from which rates and activity come where no monitor runs. */
    private const SPAN = 0.25;

    public function usage(): Usage
    {
        return new Usage(
            "Show each card's health, temperature, load, memory and power",
            [
                new Option('watch', 'Repeat (default: every second); q quits', 'SECONDS', '1'),
                new Option('processes', 'List the processes that use each card'),
                new Option('all', 'Show every figure, the hardware and the partitions'),
                new Option('query', 'Print only these keys, in base units: id,temperature,utilization', 'KEYS'),
                new Option('csv', 'Print CSV'),
                Option::json(),
                ...MachineOptions::all(),
            ],
            details: "A dash, or in CSV an empty cell, marks a figure that the card does not report.\n"
                . "On a terminal --watch fills the screen: s sorts, and the arrow keys scroll.\n"
                . 'With --json, --watch prints each sample as one line.',
        );
    }

    public function run(Input $input, Terminal $terminal): int
    {
        $interval = $input->seconds('watch', 0.1, 86400);
        $query = self::query($input);
        $machine = MachineOptions::machine($input);
        if (MachineOptions::isLocal($input)) {
            if ($input->has('processes') && !Switches::showsProcesses()) {
                // opencl.processes is a system setting, which only a new PHP can be given.
                $command = Application::command(['status', ...$input->words], ['opencl.processes' => '1']);
                return Php::replaceWith($command);
            }
            self::prepareSampling($machine, $interval, $input);
        }

        $isForPrograms = $query !== null || $input->has('json');
        $screen = $interval !== null && !$isForPrograms && $terminal->isInteractive() ? Screen::open() : null;
        if ($screen !== null) {
            try {
                (new Watch($screen, $terminal, $input->has('all')))->run($machine, $interval);
            } finally {
                $screen->close();
            }
            return 0;
        }

        if ($isForPrograms || $interval === null) {
            MachineOptions::mark($machine, $terminal, $isForPrograms);
        }
        if ($query !== null && $input->has('csv')) {
            $terminal->line(Csv::line($query->headings()));
        }
        for (;; $machine = $machine->refresh()) {
            try {
                $isForPrograms
                    ? self::printValues($machine, $query, $input, $terminal)
                    : self::printText($machine, $input, $terminal);
            } catch (RemoteFailed $error) {
                $terminal->note($interval === null ? throw $error : $error->getMessage());
            }
            if ($interval === null) {
                return 0;
            }
            time_nanosleep((int) $interval, (int) (fmod($interval, 1) * 1e9));
        }
    }

    private static function query(Input $input): ?StatusQuery
    {
        if (!$input->has('query') && !$input->has('csv')) {
            return null;
        }
        foreach (['all', 'processes', ...($input->has('csv') ? ['json'] : [])] as $option) {
            if ($input->has($option)) {
                throw new UsageError(($input->has('csv') ? '--csv' : '--query') . " and --$option exclude each other");
            }
        }
        return new StatusQuery($input->value('query') ?? StatusQuery::DEFAULT);
    }

    private static function prepareSampling(Machine $machine, ?float $interval, Input $input): void
    {
        if ($input->has('all') && $interval === null) {
            MachineOptions::readThoroughly(self::SPAN);
        }
        if ($interval !== null && $interval < (float) ini_get('opencl.status_max_age')) {
            ini_set('opencl.status_max_age', (string) $interval);
        }
        // A monitor may keep its processes from this user. A reader that accepts no age samples them for itself.
        $codes = $input->has('processes') ? array_column($machine->refresh()->findings(devices: false), 'code') : [];
        if (in_array('processes_not_published', $codes, true)) {
            ini_set('opencl.status_max_age', '0');
        }
    }

    private static function printValues(Machine $machine, ?StatusQuery $query, Input $input, Terminal $terminal): void
    {
        if ($query === null || $input->has('json')) {
            $terminal->json($query?->rows($machine) ?? $machine->snapshot()->cards(), pretty: !$input->has('watch'));
        } elseif ($input->has('csv')) {
            foreach ($query->rows($machine) as $row) {
                $terminal->line(Csv::line(array_values($row), guardsNumbers: false));
            }
        } else {
            $cell = static fn ($value): Text => Text::orMissing(
                $value === null ? null : (is_string($value) ? $value : json_encode($value, JSON_THROW_ON_ERROR)),
            );
            $rows = array_map(static fn (array $row) => array_map($cell, array_values($row)), $query->rows($machine));
            $terminal->table([array_map(Style::Bold->of(...), $query->headings()), ...$rows]);
        }
    }

    private static function printText(Machine $machine, Input $input, Terminal $terminal): void
    {
        $cards = Numbers::cards($machine);
        if ($input->has('watch')) {
            $terminal->line(...Watch::title($machine));
        }
        if ($cards === []) {
            $terminal->line('No GPU or accelerator was found.');
        } else {
            $terminal->lines($input->has('all') ? CardSheet::lines($cards) : StatusTable::lines($cards));
        }
        $terminal->lines(Findings::ofMachine($machine));
        $unlisted = $input->has('processes') && $cards !== [] ? [[Style::Dim->of('No card lists its processes.')]] : [];
        $processes = ProcessTable::lines($cards) ?: $unlisted;
        $terminal->lines($processes === [] ? [] : [[], ...$processes]);
    }
}
