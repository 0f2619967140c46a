<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Format\Units;
use OpenCL\Jobs\Request;

/** The options by which `pick` and `run` learn what a job needs, and their words for a job that gets no card. */
final class RunOptions
{
    /** @return list<Option> */
    public static function all(): array
    {
        return [
            new Option('memory', 'Only cards with this much free memory, such as 20G or 512M', 'SIZE'),
            new Option('vendor', 'Only cards of this vendor, such as nvidia', 'NAME'),
            new Option('architecture', 'Only cards of this architecture, such as hopper', 'NAME'),
        ];
    }

    public static function request(Input $input, int $cards, bool $isShared): Request
    {
        $memory = self::bytes($input->value('memory') ?? '0');
        return new Request($memory, $cards, $isShared, $input->value('vendor'), $input->value('architecture'));
    }

    /** As in "2 nvidia cards with 20 GiB of free memory", or with $one, "a card". */
    public static function describe(Request $request, string $one): string
    {
        [$count, $noun] = $request->cards === 1 ? [$one, 'card'] : [$request->cards, 'cards'];
        return implode(' ', array_filter([$count, $request->vendor, $request->architecture, $noun]))
            . ($request->memory > 0 ? ' with ' . Units::bytes($request->memory) . ' of free memory' : '');
    }

    /** @param array<string, string> $reasons by card or partition */
    public static function refuse(string $message, array $reasons, Terminal $terminal): void
    {
        $terminal->note(Style::Red->of('php-opencl:'), " $message", $reasons === [] ? ': there is no card' : '');
        foreach ($reasons as $slot => $reason) {
            $terminal->note("  $slot: $reason");
        }
    }

    /** The units are binary, as vendors use them for a card's memory: 1G is 1024M. */
    private static function bytes(string $size): float
    {
        if (preg_match('/^(\d{1,20}(?:\.\d+)?) *(?:([KMGT])I?)?B?$/D', strtoupper($size), $match) === 1) {
            $bytes = ceil((float) $match[1] * 1024 ** strpos(' KMGT', $match[2] ?? ' '));
            // A small number without a unit is refused, because "20" is unlikely to mean 20 bytes.
            if (isset($match[2]) || $bytes === 0.0 || $bytes >= 1 << 20) {
                return $bytes;
            }
        }
        throw new UsageError("--memory takes a size with its unit, such as 20G or 512M, not \"$size\"");
    }
}
