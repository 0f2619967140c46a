<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Activity;
use OpenCL\Card;
use OpenCL\Format\Units;
use OpenCL\Health;
use OpenCL\ReservationInfo;
use OpenCL\Severity;
use OpenCL\State;

/** The table of `php-opencl status`: a line for each card. */
final class StatusTable
{
    private const HEADINGS = ['#', 'Address', 'Name', 'Temp', 'Load', 'Memory', 'Power', 'Health'];
    private const FIGURE_COLUMNS = [0, 3, 4, 5, 6];

    /**
     * @param array<int, Card> $cards by number
     * @return list<list<Text|string>>
     */
    public static function lines(array $cards): array
    {
        $rows = array_map(self::cells(...), array_keys($cards), $cards);
        $headings = self::HEADINGS;
        $optional = ['Activity' => self::activity(...), 'Users' => self::users(...), 'Notes' => self::notes(...)];
        foreach ($optional as $heading => $describe) {
            $column = array_map($describe, array_values($cards));
            if (array_filter($column) !== []) {
                $headings[] = $heading;
                $rows = array_map(static fn (array $row, string $cell): array => [...$row, $cell], $rows, $column);
            }
        }
        $table = Table::layOut([array_map(Style::Bold->of(...), $headings), ...$rows], self::FIGURE_COLUMNS);
        return [...$table, ...self::advice($cards)];
    }

    public static function health(Health $health): Text
    {
        return (match ($health) {
            Health::Ok => Style::Green,
            Health::Warning => Style::Yellow,
            Health::Critical => Style::Red,
            Health::Unknown => Style::Dim,
        })->of($health->value);
    }

    public static function heat(Card $card): Style
    {
        return in_array('card_hot', self::problems($card), true) ? Style::Red : Style::Yellow;
    }

    /** What is behind the verdict, and what else sets the card apart, or "". */
    public static function notes(Card $card): string
    {
        $status = $card->status;
        $reason = $status->reason === null ? '' : " ({$status->reason->value})";
        $throttling = implode(', ', array_column($status->throttleReasons ?? [], 'value'));
        return implode('; ', array_filter([
            implode(', ', self::problems($card)),
            in_array($status->state, [State::Ok, State::Unknown], true) ? null : $status->state->value . $reason,
            $throttling === '' ? null : "throttled: $throttling",
            $status->eccErrors > 0 ? "ECC errors: $status->eccErrors" : null,
            $card->assigned === false && $reason === '' ? 'not assigned' : null,
            $card->partitions === [] ? null : Text::counted(count($card->partitions), 'partition'),
            ...array_map(self::reservation(...), $card->reservations() ?? []),
        ]));
    }

    public static function reservation(ReservationInfo $reservation): string
    {
        return implode(' ', array_filter([
            Units::bytes($reservation->memory),
            $reservation->partition === null ? null : ($reservation->memory === null ? 'a' : 'of a') . ' partition',
            'reserved',
            $reservation->user === null ? null : "by $reservation->user",
            'since ' . date('M j H:i', (int) $reservation->since),
        ]));
    }

    /** @return list<Text|string> */
    private static function cells(int $number, Card $card): array
    {
        $status = $card->status;
        return [
            (string) $number,
            Style::Dim->of($card->specs->pciAddress ?? $card->id),
            Text::orMissing($card->specs->name, Style::Cyan),
            Text::orMissing(Units::temperature($status->temperature), self::heat($card)),
            Text::orMissing(Units::percent($status->utilization), Style::Green),
            self::share(Units::bytes($status->memoryUsed), Units::bytes($status->memoryTotal), Style::Blue),
            self::share(Units::power($status->power), Units::power($status->powerLimit), Style::Magenta),
            self::health($status->health),
        ];
    }

    /**
     * @param array<Card> $cards
     * @return list<list<Text>> what usually helps, for each activity that a working card has
     */
    private static function advice(array $cards): array
    {
        $lines = [];
        foreach ($cards as $card) {
            $activity = $card->status->activity;
            if ($activity !== null && $activity !== Activity::Idle && $activity->advice() !== '') {
                $lines[$activity->value] = [Style::Dim->of("$activity->value: {$activity->advice()}")];
            }
        }
        return $lines === [] ? [] : [[], ...array_values($lines)];
    }

    private static function share(?string $used, ?string $total, Style $style): Text
    {
        return Text::orMissing($total === null ? $used : ($used ?? '-') . " / $total", $style);
    }

    private static function activity(Card $card): string
    {
        return $card->status->activity->value ?? '';
    }

    /** "ana(30 GiB) bo(2 GiB)". A user's memory is left out where that of one of the processes is unknown. */
    private static function users(Card $card): string
    {
        $memory = [];
        foreach ($card->status->processes ?? [] as $process) {
            $memory[$process->user ?? '?'][] = $process->memoryUsed;
        }
        $users = [];
        foreach ($memory as $user => $amounts) {
            $users[] = $user . (in_array(null, $amounts, true) ? '' : '(' . Units::bytes(array_sum($amounts)) . ')');
        }
        return implode(' ', $users);
    }

    /** @return list<string> the codes of the findings behind the verdict */
    private static function problems(Card $card): array
    {
        $findings = in_array($card->status->health, [Health::Warning, Health::Critical], true) ? $card->findings() : [];
        return array_column([...Severity::Error->among($findings), ...Severity::Warning->among($findings)], 'code');
    }
}
