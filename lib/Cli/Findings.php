<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Finding;
use OpenCL\Machine;
use OpenCL\Severity;

/** Findings as text. */
final class Findings
{
    private const STYLES = ['error' => Style::Red, 'warning' => Style::Yellow, 'info' => Style::Blue];
    private const NOUNS = ['error' => 'error', 'warning' => 'warning', 'info' => 'note'];

    public static function print(Finding $finding, Terminal $terminal): void
    {
        $severity = self::STYLES[$finding->severity->value]->of($finding->severity->value);
        $terminal->line($severity, ' ', Style::Bold->of($finding->code), ': ', $finding->subject);
        foreach (explode("\n", $finding->message) as $line) {
            $terminal->line('  ', $line);
        }
        if ($finding->fix !== '') {
            $terminal->line('  Fix:');
            foreach (explode("\n", $finding->fix) as $line) {
                $terminal->line('    ', Style::Cyan->of($line));
            }
        }
        $terminal->line();
    }

    /** @return list<list<Text|string>> a line for each problem that is no card's own, such as a monitor that is down */
    public static function ofMachine(Machine $machine): array
    {
        $lines = [];
        foreach ($machine->findings(devices: false) as $finding) {
            if ($finding->severity !== Severity::Info && $machine->card($finding->subject) === null) {
                $lines[] = [self::STYLES[$finding->severity->value]->of($finding->code), ": $finding->message"];
            }
        }
        return $lines;
    }

    /**
     * Prints the count on standard error, so that a program can still parse the command's results.
     *
     * @param list<Finding> $findings
     */
    public static function pointToDoctor(array $findings, Terminal $terminal): void
    {
        if ($findings !== []) {
            $terminal->note(Style::Yellow->of(self::summary($findings)), ': `php-opencl doctor` says more.');
        }
    }

    /** @param list<Finding> $findings */
    public static function summary(array $findings): string
    {
        $parts = [];
        foreach (Severity::cases() as $severity) {
            $count = count($severity->among($findings));
            if ($count > 0) {
                $parts[] = Text::counted($count, self::NOUNS[$severity->value]);
            }
        }
        return implode(', ', $parts) ?: 'No findings';
    }
}
