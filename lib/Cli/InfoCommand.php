<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Card;
use OpenCL\Device;
use OpenCL\Format\Info;
use OpenCL\Format\SpecsText;
use OpenCL\Machine;
use OpenCL\Specs;

final class InfoCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            'Show all that is known of the devices and cards, or some keys',
            [Option::json(), ...MachineOptions::all()],
            '[DEVICE] [KEY...]',
            PHP_INT_MAX,
            Selection::DEVICE_HELP . "\n\n" . Key::HELP,
        );
    }

    public function run(Input $input, Terminal $terminal): int
    {
        $words = $input->arguments;
        $selector = $words === [] || Key::exists($words[0]) ? null : array_shift($words);
        $keys = array_map(Key::named(...), $words);
        $machine = MachineOptions::machine($input)->snapshot(status: false);
        MachineOptions::mark($machine, $terminal, isForPrograms: $input->has('json') || count($keys) === 1);

        $selection = new Selection($machine, $selector);
        // The first argument is a device or a key. One with an underscore was probably a misspelt key.
        if (str_contains((string) $selector, '_') && $selection->devices() === [] && $selection->cards() === []) {
            throw Key::unknown((string) $selector);
        }
        if ($input->has('json')) {
            $terminal->json(array_map(
                static fn (array $entry): array => self::describe($machine, $entry[0], $entry[1], $keys),
                $selection->requireDevices(),
            ));
        } elseif ($keys === []) {
            self::printAll($machine, $selection, $selector === null, $terminal);
        } else {
            self::printKeys($machine, $selection->requireDevices(), $keys, $terminal);
        }
        return 0;
    }

    /**
     * @param list<Key> $keys
     * @return array<string, mixed>
     */
    private static function describe(Machine $machine, int $number, Device $device, array $keys): array
    {
        $groups = [];
        foreach ($keys as $key) {
            $groups[$key->group][$key->name] = $key->value($machine, $device);
        }
        return ['number' => $number, 'id' => $device->id] + ($groups ?: [
            'platform' => $device->platform,
            'info' => $device->info,
            'specs' => $device->specs,
            'hardware' => $machine->card("$device->cardId")?->hardware,
        ]);
    }

    /**
     * @param list<array{int, Device}> $devices
     * @param list<Key> $keys
     */
    private static function printKeys(Machine $machine, array $devices, array $keys, Terminal $terminal): void
    {
        foreach ($devices as [$number, $device]) {
            $lines = static fn (Key $key): array => $key->lines($machine, $device);
            if (count($devices) === 1 && count($keys) === 1) {
                array_map($terminal->line(...), $lines($keys[0]) ?: [Text::orMissing(null)]);
                return;
            }
            self::printTitle("Device $number", $device->specs->name, $terminal);
            $rows = array_map(static fn (Key $key): array => self::rows($key->label(), $lines($key)), $keys);
            $terminal->table(array_merge(...$rows), indent: '  ');
        }
    }

    private static function printAll(Machine $machine, Selection $selection, bool $isWhole, Terminal $terminal): void
    {
        $unserved = array_filter($selection->cards(), static fn (Card $card): bool => $card->devices() === []);
        foreach ($unserved as $number => $card) {
            $terminal->line(...CardSheet::title($number, $card));
            self::printSpecs($card->specs, $terminal);
            $terminal->lines(CardSheet::hardware($card));
        }
        $devices = $unserved === [] ? $selection->requireDevices() : $selection->devices();
        foreach ($machine->platforms() as $platform) {
            $own = array_filter($devices, static fn (array $entry): bool => $entry[1]->platform === $platform);
            if ($own === [] && !$isWhole) {
                continue;
            }
            self::printTitle('Platform', $platform->name, $terminal);
            $terminal->table([...self::infoRows($platform->info, 'platform'), []], indent: '  ');
            foreach ($own as [$number, $device]) {
                self::printDevice($machine, $number, $device, $terminal);
            }
        }
    }

    private static function printDevice(Machine $machine, int $number, Device $device, Terminal $terminal): void
    {
        self::printTitle("Device $number", $device->specs->name, $terminal);
        self::printSpecs($device->specs, $terminal);
        $card = $machine->card("$device->cardId");
        if ($card !== null) {
            $terminal->lines(CardSheet::hardware($card));
        }
        foreach (Info::sections($device->info) as $title => $info) {
            $terminal->lines(Table::section($title, self::infoRows($info, 'device')));
        }
    }

    private static function printSpecs(Specs $specs, Terminal $terminal): void
    {
        $rows = [];
        foreach (SpecsText::rows($specs) as ['label' => $label, 'text' => $text, 'source' => $source]) {
            if ($text !== null && $text !== '') {
                $rows[] = [$label, in_array($source, [null, 'driver'], true) ? $text : "$text ($source)"];
            }
        }
        $terminal->lines(Table::section('Specs', $rows));
    }

    private static function printTitle(string $what, ?string $name, Terminal $terminal): void
    {
        $terminal->line(Style::Bold->of("$what: "), Text::orMissing($name, Style::Cyan));
    }

    /**
     * @param array<string, mixed> $info
     * @param 'device'|'platform' $table
     * @return list<list<Text|string>>
     */
    private static function infoRows(array $info, string $table): array
    {
        $rows = [];
        foreach ($info as $key => $value) {
            array_push($rows, ...self::rows($key, Info::lines($key, $value, $table)));
        }
        return $rows;
    }

    /**
     * @param list<string> $lines
     * @return list<list<Text|string>>
     */
    private static function rows(string $label, array $lines): array
    {
        $first = [$label, Text::orMissing(array_shift($lines))];
        return [$first, ...array_map(static fn (string $line): array => ['', $line], $lines)];
    }
}
