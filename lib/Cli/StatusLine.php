<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Format\Units;
use OpenCL\Web\Figures;

/** One card's line of `php-opencl status`. */
final class StatusLine
{
    public const FIGURE_COLUMNS = [2, 3, 4, 5];

    /**
     * @param OpenCLCard $card
     * @return list<Text>
     */
    public static function cells(array $card): array
    {
        $status = $card['status'] ?? throw new \LogicException('The card was asked for without its status');
        $heat = Figures::level('temperature', $status['temperature']) === 'alarm' ? Style::Red : Style::Yellow;
        return [
            Style::Dim->of($card['specs']['pci_address'] ?? $card['id']),
            Text::orMissing($card['specs']['name'], Style::Cyan),
            Text::orMissing(Units::temperature($status['temperature']), $heat),
            Text::orMissing(Units::percent($status['utilization']), Style::Green),
            self::share(Units::bytes($status['memory_used']), Units::bytes($status['memory_total']), Style::Blue),
            self::share(Units::power($status['power']), Units::power($status['power_limit']), Style::Magenta),
            self::condition($status),
            new Text(implode(', ', array_map(self::process(...), $status['processes'] ?? []))),
        ];
    }

    private static function share(?string $used, ?string $total, Style $style): Text
    {
        return Text::orMissing($total === null ? $used : ($used ?? '-') . " / $total", $style);
    }

    /** @param OpenCLStatus $status */
    private static function condition(array $status): Text
    {
        if ($status['state'] !== 'ok') {
            $harmless = in_array($status['state'], ['asleep', 'unsupported'], true);
            return new Text($status['state'], $harmless ? Style::Dim : Style::Red);
        }
        $notes = [];
        if ($status['throttle_reasons']) {
            $notes[] = 'throttled: ' . implode(', ', $status['throttle_reasons']);
        }
        if ($status['ecc_errors']) {
            $notes[] = "ECC errors: {$status['ecc_errors']}";
        }
        return new Text(implode('; ', $notes), $status['ecc_errors'] ? Style::Red : Style::Yellow);
    }

    /** @param OpenCLProcess $process */
    private static function process(array $process): string
    {
        $memory = Units::bytes($process['memory_used']);
        return ($process['name'] ?? '?') . "/{$process['pid']}" . ($memory === null ? '' : " ($memory)");
    }
}
