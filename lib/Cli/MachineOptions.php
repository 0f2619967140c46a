<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Machine;

/** --from and --demo, by which a command shows another machine than this one. */
final class MachineOptions
{
    /** @return list<Option> */
    public static function all(): array
    {
        return [
            new Option('from', 'Use what `inventory --status` saved (- is standard input), or a URL', 'FILE'),
            new Option('demo', 'Use a simulated machine'),
        ];
    }

    public static function isLocal(Input $input): bool
    {
        return !$input->has('from') && !$input->has('demo');
    }

    public static function machine(Input $input): Machine
    {
        $file = $input->file('from');
        // A file's own limits bound the memory, but the JSON of the largest one needs more than PHP's default.
        if ($file !== null && function_exists('ini_set')) {
            ini_set('memory_limit', '-1');
        }
        return match (true) {
            $file !== null && $input->has('demo') => throw new UsageError('--from and --demo exclude each other'),
            $file !== null => Machine::open($file === '-' ? '/dev/stdin' : $file, self::token()),
            $input->has('demo') => Machine::demo(),
            default => Machine::local(),
        };
    }

    /** Without a monitor, rates and the check of a card's InfoROM come only with a sample that may take its time. */
    public static function readThoroughly(float $span = 0.1): void
    {
        function_exists('ini_set') && ini_set('opencl.status_span', (string) $span);
    }

    /** The token of the dashboard that --from names. As an argument, it would stand in the process list. */
    public static function token(): ?string
    {
        $token = getenv('OPENCL_REMOTE_TOKEN');
        return $token === false ? null : $token;
    }

    /**
     * Says that the machine is saved or simulated.
     *
     * @param bool $isForPrograms whether the results will be parsed, so that the notice must go to standard error
     */
    public static function mark(Machine $machine, Terminal $terminal, bool $isForPrograms): void
    {
        $notice = $machine->notice();
        if ($notice !== null) {
            ($isForPrograms ? $terminal->note(...) : $terminal->line(...))(Style::Yellow->of("$notice."));
        }
    }
}
