<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Card;
use OpenCL\Format\Units;
use OpenCL\Process;

/** Who uses the cards. */
final class ProcessTable
{
    private const HEADINGS = ['#', 'PID', 'User', 'Load', 'Memory', 'Job', 'Pod', 'Container', 'Command'];
    private const ONLY_WHERE_FILLED = [5, 6, 7];
    private const FIGURE_COLUMNS = [0, 1, 3, 4];
    /** As many characters as `docker ps` shows, and the first group of a pod's uid. */
    private const CONTAINER_LENGTH = 12;
    private const POD_LENGTH = 8;

    /**
     * @param array<int, Card> $cards by number
     * @param (\Closure(Process): mixed)|null $sortKey orders the processes of all cards, the highest first
     * @return list<list<Text|string>> none where no card lists its processes
     */
    public static function lines(array $cards, ?\Closure $sortKey = null): array
    {
        $silent = array_filter($cards, static fn (Card $card): bool => $card->status->processes === null);
        if (count($silent) === count($cards)) {
            return [];
        }
        [$rows, $keys] = [[], []];
        foreach ($cards as $number => $card) {
            foreach ($card->status->processes ?? [] as $process) {
                $rows[] = self::cells($number, $process);
                $keys[] = $sortKey === null ? 0 : $sortKey($process) ?? -1;
            }
        }
        arsort($keys);
        $rows = array_map(static fn (int $position): array => $rows[$position], array_keys($keys));
        $lines = $rows === [] ? [['No process was found.']] : self::layOut($rows);

        $partial = array_filter($cards, static fn (Card $card): bool => $card->status->processesComplete === false);
        $caveats = ["Other users' processes may be missing on" => $partial, 'No list of processes for' => $silent];
        foreach (array_filter($caveats) as $caveat => $concerned) {
            $lines[] = [Style::Dim->of("$caveat #" . implode(', #', array_keys($concerned)) . '.')];
        }
        return $lines;
    }

    /** @return list<?string> */
    private static function cells(int $number, Process $process): array
    {
        return [
            (string) $number,
            (string) $process->pid,
            $process->user,
            Units::percent($process->utilization),
            Units::bytes($process->memoryUsed),
            $process->job,
            $process->pod === null ? null : substr($process->pod, 0, self::POD_LENGTH),
            $process->container === null ? null : substr($process->container, 0, self::CONTAINER_LENGTH),
            $process->command ?? $process->name,
        ];
    }

    /**
     * @param list<list<?string>> $rows
     * @return list<list<Text|string>>
     */
    private static function layOut(array $rows): array
    {
        $isEmpty = static fn (int $column): bool => array_filter(array_column($rows, $column), is_string(...)) === [];
        $hidden = array_flip(array_filter(self::ONLY_WHERE_FILLED, $isEmpty));
        $table = [array_map(Style::Bold->of(...), array_values(array_diff_key(self::HEADINGS, $hidden)))];
        foreach ($rows as $row) {
            $table[] = array_map(Text::orMissing(...), array_values(array_diff_key($row, $hidden)));
        }
        return Table::layOut($table, self::FIGURE_COLUMNS);
    }
}
