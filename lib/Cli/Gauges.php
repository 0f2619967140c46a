<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Card;
use OpenCL\Format\Units;

/** The cards of `status --watch`: a line for each, with bars and a short history of its load. */
final class Gauges
{
    public const LONGEST_HISTORY = 60;

    private const HEADINGS = [
        '#', 'Name', 'Load', '', 'History', 'Memory', 'GiB', 'Temp', 'Power', 'Activity', 'Health',
    ];
    private const FIGURE_COLUMNS = [0, 3, 6, 7, 8];
    /** The columns that all but the name, the two bars and the history take at their widest, with the gaps. */
    private const FIXED_WIDTH = 48;
    private const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
    private const LEVELS = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

    /**
     * @param array<int, Card> $cards by number
     * @param array<string, list<int|float|null>> $loads by a card's id, the oldest first
     * @return list<list<Text|string>>
     */
    public static function lines(array $cards, array $loads, int $columns): array
    {
        $room = max(0, $columns - self::FIXED_WIDTH);
        $bar = max(4, min(20, intdiv($room, 6)));
        $name = max(4, min(32, intdiv($room * 4, 9)));
        $history = max(7, min(self::LONGEST_HISTORY, $room - 2 * $bar - $name));

        $rows = [array_map(Style::Bold->of(...), self::HEADINGS)];
        foreach ($cards as $number => $card) {
            $status = $card->status;
            [$used, $total] = [$status->memoryUsed, $status->memoryTotal];
            $rows[] = [
                (string) $number,
                Text::orMissing(self::model($card), Style::Cyan)->cut($name),
                Style::Green->of(self::bar($status->utilization, $bar)),
                Text::orMissing(Units::percent($status->utilization)),
                Style::Green->of(self::sparkline($loads[$card->id] ?? [], $history)),
                Style::Blue->of(self::bar($used === null || !$total ? null : $used / $total, $bar)),
                self::gibibytes($used) . ($total === null ? '' : '/' . self::gibibytes($total)),
                Text::orMissing(self::tight(Units::temperature($status->temperature)), StatusTable::heat($card)),
                Text::orMissing(self::tight(Units::power($status->power)), Style::Magenta),
                Text::orMissing($status->activity?->value),
                StatusTable::health($status->health),
            ];
        }
        return Table::layOut($rows, self::FIGURE_COLUMNS, gap: 1);
    }

    /** The words that like cards share come first in a name, and would leave no room for those that differ. */
    private static function model(Card $card): string
    {
        $maker = '/^((NVIDIA|AMD|Intel(\(R\))?|GeForce|Radeon|Instinct|Tesla|Data Center GPU) +)+/';
        return (string) preg_replace($maker, '', $card->specs->name ?? $card->id);
    }

    private static function bar(int|float|null $share, int $width): string
    {
        if ($share === null) {
            return '';
        }
        $eighths = (int) round(max(0, min(1, $share)) * $width * 8);
        $empty = $width - (int) ceil($eighths / 8);
        return str_repeat('█', intdiv($eighths, 8)) . self::EIGHTHS[$eighths % 8] . str_repeat('·', $empty);
    }

    /** @param list<int|float|null> $loads */
    private static function sparkline(array $loads, int $width): string
    {
        $mark = static fn (int|float|null $load): string
            => $load === null ? ' ' : self::LEVELS[max(0, min(7, (int) ($load * 8)))];
        return implode(array_map($mark, array_pad(array_slice($loads, -$width), -$width, null)));
    }

    private static function gibibytes(int|float|null $bytes): string
    {
        $gibibytes = $bytes / 1024 ** 3;
        return $bytes === null ? '-' : number_format($gibibytes, $gibibytes < 9.95 ? 1 : 0, '.', '');
    }

    private static function tight(?string $figure): ?string
    {
        return $figure === null ? null : str_replace(' ', '', $figure);
    }
}
