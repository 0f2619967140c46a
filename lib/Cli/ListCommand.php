<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Device;
use OpenCL\Format\SpecsText;

final class ListCommand implements Command
{
    private const WORDS = ['name' => 'Name', 'kind' => 'Kind', 'architecture' => 'Architecture'];
    private const FIGURES = [
        'core_count' => 'Cores',
        'clock_frequency' => 'Clock',
        'memory' => 'Memory',
        'flops' => 'FP32',
        'bandwidth' => 'Bandwidth',
    ];

    public function usage(): Usage
    {
        return new Usage(
            'List the OpenCL devices, one per line (the default)',
            [Option::json(), ...MachineOptions::all()],
            details: 'The exit code is 1 where there is no device.',
        );
    }

    public function run(Input $input, Terminal $terminal): int
    {
        $machine = MachineOptions::machine($input)->snapshot(status: false);
        MachineOptions::mark($machine, $terminal, $input->has('json'));
        $devices = Numbers::devices($machine);
        if ($input->has('json')) {
            $terminal->json(array_map(static fn (array $entry): array => self::describe(...$entry), $devices));
        } elseif ($devices === []) {
            $cards = Text::counted(count($machine->cards()), 'card');
            $hint = $machine->cards() === [] ? '' : " `php-opencl status` shows this machine's $cards.";
            $terminal->line("No OpenCL device was found.$hint");
        } else {
            self::printTable($devices, $terminal);
        }
        Findings::pointToDoctor($machine->findings(), $terminal);
        return $devices === [] ? 1 : 0;
    }

    /** @return array<string, mixed> */
    private static function describe(int $number, Device $device): array
    {
        return [
            'number' => $number,
            'id' => $device->id,
            'platform' => $device->platform->id,
            'platform_name' => $device->platform->name,
            'specs' => $device->specs,
        ];
    }

    /** @param list<array{int, Device}> $devices */
    private static function printTable(array $devices, Terminal $terminal): void
    {
        $anyoneHas = static fn (string $key): bool
            => array_filter($devices, static fn (array $entry): bool => $entry[1]->specs->get($key) !== null) !== [];
        $words = array_filter(self::WORDS, $anyoneHas, ARRAY_FILTER_USE_KEY);
        $figures = array_filter(self::FIGURES, $anyoneHas, ARRAY_FILTER_USE_KEY);

        $rows = [array_map(Style::Bold->of(...), ['#', ...array_values($words + $figures), 'Platform'])];
        foreach ($devices as [$number, $device]) {
            $row = [(string) $number];
            foreach (array_keys($words + $figures) as $key) {
                $text = SpecsText::format($key, $device->specs->get($key));
                $row[] = $key === 'name' && $text !== null ? Style::Cyan->of($text) : Text::orMissing($text);
            }
            $rows[] = [...$row, Text::orMissing($device->platform->name)];
        }
        $figureColumns = array_slice(range(0, count($words + $figures)), 1 + count($words));
        $terminal->table($rows, [0, ...$figureColumns]);
    }
}
