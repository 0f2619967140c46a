<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Machine;
use OpenCL\Severity;

final class DoctorCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            'Say why a GPU is missing or unwell, and how to fix it',
            [Option::json(), ...MachineOptions::all()],
            details: "The exit code is 1 where a finding is an error. Findings hold for the user who asks:\n"
                . 'to judge a web server, run `sudo -u www-data php-opencl doctor` or open the dashboard.',
        );
    }

    public function run(Input $input, Terminal $terminal): int
    {
        MachineOptions::readThoroughly();
        $machine = MachineOptions::machine($input)->snapshot();
        Terminal::whileRead(static function () use ($machine, $input, $terminal): void {
            MachineOptions::mark($machine, $terminal, $input->has('json'));
            $input->has('json') ? $terminal->json($machine->findings()) : self::report($machine, $terminal);
        });
        return Severity::worst($machine->findings()) === Severity::Error ? 1 : 0;
    }

    private static function report(Machine $machine, Terminal $terminal): void
    {
        foreach ($machine->findings() as $finding) {
            Findings::print($finding, $terminal);
        }
        $unjudged = count(array_filter($machine->cards(), static fn ($card): bool => !$card->status->hasVerdict()));
        if ($machine->findings() !== [] || $unjudged > 0) {
            $terminal->line(Findings::summary($machine->findings()), '.');
        } else {
            $devices = Text::counted(count($machine->devices()), 'OpenCL device');
            $terminal->line(Style::Green->of('All is well:'), " $devices and no findings.");
        }
        if ($unjudged > 0) {
            $terminal->line('The health of ', Text::counted($unjudged, 'card'), ' is not known.');
        }
    }
}
