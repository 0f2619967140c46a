<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Jobs\Plan;
use OpenCL\Jobs\Request;
use OpenCL\Machine;
use OpenCL\OpenCLException;
use OpenCL\Reservation;
use OpenCL\Scheduler;

/** Reserves cards, and then becomes the job. So the terminal, the signals and the exit code are the job's own. */
final class RunCommand implements Command
{
    /** EX_TEMPFAIL of sysexits.h, and the two codes of a shell. */
    private const EXIT_NO_CARD = 75;
    private const EXIT_NOT_EXECUTABLE = 126;
    private const EXIT_NOT_FOUND = 127;

    private const ENOENT = 2;
    private const YEAR = 31536000;

    public function usage(): Usage
    {
        return new Usage(
            'Reserve cards, and run a job on them',
            [
                ...RunOptions::all(),
                new Option('cards', 'Take this many cards, all of one model', 'COUNT'),
                new Option('shared', 'Take only the memory, so that other jobs can share the card'),
                new Option('wait', 'Stand in the queue for up to this long', 'SECONDS'),
            ],
            '-- COMMAND [ARGUMENT...]',
            PHP_INT_MAX,
            "For example:  php-opencl run --memory 20G --wait 60 -- python3 train.py\n"
                . 'The exit code is the job\'s, or 75 where no card fits.',
        );
    }

    public function run(Input $input, Terminal $terminal): int
    {
        $job = $input->arguments;
        if ($job === [] || array_slice($input->words, -count($job)) !== $job) {
            throw new UsageError('put the job\'s command last, after "--"');
        }
        $reservation = self::reserve(self::request($input), $input->seconds('wait', 0, self::YEAR) ?? 0, $terminal);
        if ($reservation === null) {
            return self::EXIT_NO_CARD;
        }
        foreach ($reservation->environment as $name => $value) {
            putenv("$name=$value");
        }
        try {
            cl_exec_job($job);
        } catch (OpenCLException $error) {
            $reservation->release();
            $terminal->note(Style::Red->of('php-opencl:'), " cannot run $job[0]: {$error->getMessage()}");
            return $error->getCode() === self::ENOENT ? self::EXIT_NOT_FOUND : self::EXIT_NOT_EXECUTABLE;
        }
    }

    private static function request(Input $input): Request
    {
        $cards = $input->value('cards') ?? '1';
        if (preg_match('/^\d{1,9}$/D', $cards) !== 1 || (int) $cards === 0) {
            throw new UsageError("--cards takes a whole number above 0, not \"$cards\"");
        }
        $request = RunOptions::request($input, (int) $cards, $input->has('shared'));
        return $request->isShared && $request->memory < 1 ? throw new UsageError('--shared needs --memory') : $request;
    }

    private static function reserve(Request $request, float $wait, Terminal $terminal): ?Reservation
    {
        $wanted = RunOptions::describe($request, '1');
        $last = null;
        $onRefusal = static function (Plan $plan) use (&$last, $wait, $wanted, $terminal): void {
            if ($last === null && $wait > 0 && $plan->possible !== []) {
                $terminal->note("Waiting for $wanted.");
            }
            $last = $plan;
        };
        $reservation = Scheduler::local()->reserve(Machine::local(), $request, $wait, $onRefusal);
        if ($reservation === null && $last !== null) {
            $when = $last->possible === [] ? 'can never' : 'cannot now';
            RunOptions::refuse("this job $when have $wanted", $last->reasons, $terminal);
        }
        return $reservation;
    }
}
