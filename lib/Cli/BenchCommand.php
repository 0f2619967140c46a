<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Bench\Result;
use OpenCL\Bench\Supervisor;
use OpenCL\Device;
use OpenCL\Format\SpecsText;
use OpenCL\Format\Units;
use OpenCL\Machine;

/**
 * @phpstan-type Entry array{
 *     number: int, id: string, name: ?string, verified: bool, errors: list<string>, seconds: float,
 *     measured: array<string, ?float>, peak: array<string, mixed>, clock: ?string
 * }
 */
final class BenchCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            'Check that devices compute, and measure their speed beside the peak',
            [Option::json()],
            '[DEVICE]',
            1,
            Selection::DEVICE_HELP . "\nThe exit code is 1 where a device failed.",
        );
    }

    public function run(Input $input, Terminal $terminal): int
    {
        $entries = [];
        $selection = new Selection(Machine::local()->snapshot(status: false), $input->arguments[0] ?? null);
        foreach ($selection->requireDevices() as [$number, $device]) {
            $entry = self::measure($number, $device, $terminal);
            if (!$input->has('json')) {
                if ($entries !== []) {
                    $terminal->line();
                }
                self::print($entry, $terminal);
            }
            $entries[] = $entry;
        }
        if ($input->has('json')) {
            $terminal->json($entries);
        }
        return array_filter(array_column($entries, 'errors')) === [] ? 0 : 1;
    }

    /** @return Entry */
    private static function measure(int $number, Device $device, Terminal $terminal): array
    {
        $start = hrtime(true);
        $result = Supervisor::run($device->id, static function (string $step) use ($terminal, $device): void {
            $terminal->progress($device->specs->name ?? $device->id, Style::Dim->of(": {$step}…"));
        });

        $measured = $peak = [];
        foreach (array_keys(Result::FIGURES) as $key) {
            $measured[$key] = $result->measured[$key] ?? null;
            $peak[$key] = $device->specs->get($key);
        }
        return [
            'number' => $number,
            'id' => $device->id,
            'name' => $device->specs->name,
            'verified' => $result->verified,
            'measured' => $measured,
            'peak' => $peak,
            'clock' => $result->clock,
            'errors' => $result->errors,
            'seconds' => round((hrtime(true) - $start) / 1e9, 2),
        ];
    }

    /** @param Entry $entry */
    private static function print(array $entry, Terminal $terminal): void
    {
        $name = Style::Cyan->of($entry['name'] ?? $entry['id']);
        $terminal->line("{$entry['number']}  ", $name, Style::Dim->of("  {$entry['id']}"));
        if ($entry['verified']) {
            $terminal->line('   ', Style::Green->of('Computes the known result'));
            $terminal->table(self::rows($entry), [1, 2, 3], '   ');
        }
        if ($entry['clock'] === 'host') {
            $terminal->line('   ', Style::Yellow->of("Timed by the host's clock, since the driver gives no times"));
        }
        foreach ($entry['errors'] as $error) {
            foreach (explode("\n", "Failed. $error") as $line) {
                $terminal->line('   ', Style::Red->of($line));
            }
        }
    }

    /**
     * @param Entry $entry
     * @return list<list<Text|string>>
     */
    private static function rows(array $entry): array
    {
        $rows = [array_map(Style::Bold->of(...), ['', 'Measured', 'Peak', 'Of peak'])];
        foreach (Result::FIGURES as $key => $label) {
            [$measured, $peak] = [$entry['measured'][$key], $entry['peak'][$key]];
            $share = $measured !== null && is_numeric($peak) && $peak > 0 ? Units::percent($measured / $peak) : null;
            $cells = [SpecsText::format($key, $measured), SpecsText::format($key, $peak), $share];
            $rows[] = [$label, ...array_map(Text::orMissing(...), $cells)];
        }
        return $rows;
    }
}
