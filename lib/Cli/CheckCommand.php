<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Card;
use OpenCL\Fields;
use OpenCL\Machine;
use OpenCL\Unit;
use OpenCL\Verdict;

/** A plugin for Nagios, Icinga and similar systems. It follows the Monitoring Plugins Development Guidelines. */
final class CheckCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            "Report the cards' health to Nagios, Icinga or a similar system",
            [
                new Option('expect', 'Fewer cards than this is critical', 'CARDS'),
                Option::json(),
                ...MachineOptions::all(),
            ],
            details: "The exit code is 0 for OK, 1 for a warning and 2 for a critical card. It is 3 where the health\n"
                . 'is unknown, there is no card, or the command line is wrong.',
        );
    }

    public function run(Input $input, Terminal $terminal): int
    {
        $expected = self::expected($input->value('expect'));
        MachineOptions::readThoroughly();
        $machine = MachineOptions::machine($input);
        $verdict = $machine->health($expected);
        Terminal::whileRead(static fn () => $input->has('json')
            ? $terminal->json($verdict)
            : self::print($verdict, self::performanceData($machine, $verdict), $terminal));
        return CheckState::of($verdict->state)->value;
    }

    /** A monitoring system shows only standard output, and takes the exit codes 1 and 2 for verdicts. */
    public static function refuse(string $cause, bool $asJson, Terminal $terminal): int
    {
        Terminal::whileRead(static fn () => $asJson
            ? $terminal->json(['state' => CheckState::Unknown->word(), 'summary' => $cause])
            : $terminal->line(self::headline(CheckState::Unknown, $cause)));
        return CheckState::Unknown->value;
    }

    private static function expected(?string $cards): ?int
    {
        if ($cards !== null && preg_match('/^0*[1-9]\d{0,5}$/D', $cards) !== 1) {
            throw new UsageError("--expect takes a number of cards, 1 or more, not \"$cards\"");
        }
        return $cards === null ? null : (int) $cards;
    }

    private static function print(Verdict $verdict, string $performanceData, Terminal $terminal): void
    {
        $terminal->line(self::headline(CheckState::of($verdict->state), $verdict->summary), " | $performanceData");
        foreach ($verdict->details as $line) {
            $terminal->line(self::plain($line));
        }
    }

    private static function headline(CheckState $state, string $summary): string
    {
        return 'GPU ' . strtoupper($state->word()) . ' - ' . self::plain($summary);
    }

    /** A bar would start the performance data. */
    private static function plain(string $text): string
    {
        return strtr($text, "|\n", '/ ');
    }

    private static function performanceData(Machine $machine, Verdict $verdict): string
    {
        $cards = "cards=$verdict->found;;" . ($verdict->expected === null ? '' : "$verdict->expected:") . ';0';
        return implode(' ', array_merge([$cards], ...array_map(self::figures(...), $machine->cards())));
    }

    /** @return list<string> label=value[unit][;;;least;most] for each charted figure that is known */
    private static function figures(Card $card): array
    {
        $data = [];
        foreach (Fields::figures() as $key => $field) {
            $value = $field->isCharted ? $card->status->number($key) : null;
            if ($value !== null) {
                $whole = $field->whole === null ? null : $card->status->number($field->whole);
                $data[] = preg_replace('/[^\w.-]/', '_', "{$card->id}_$key") . '=' . match ($field->unit) {
                    Unit::Ratio => self::decimal($value * 100) . '%',
                    Unit::Bytes => self::decimal($value) . 'B',
                    default => self::decimal($value),
                } . ($whole === null ? '' : ';;;0;' . self::decimal($whole));
            }
        }
        return $data;
    }

    private static function decimal(int|float $value): string
    {
        return str_replace('.0', '', number_format($value, 1, '.', ''));
    }
}
