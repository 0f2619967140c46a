<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Scheduler;

final class PickCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            'Print the variables that confine a job to the best free card',
            [...RunOptions::all(), new Option('json', 'Print the card as JSON'), ...MachineOptions::all()],
            details: "In a shell:  card=\$(php-opencl pick --memory 20G) && eval \"\$card\" && python3 train.py\n"
                . 'The exit code is 1 where no card fits. This reserves nothing; `run` does.',
        );
    }

    public function run(Input $input, Terminal $terminal): int
    {
        $request = RunOptions::request($input, cards: 1, isShared: true);
        $machine = MachineOptions::machine($input);
        MachineOptions::mark($machine, $terminal, isForPrograms: true);

        $card = $machine->pick($request->memory, $request->vendor, $request->architecture);
        if ($card === null) {
            $reasons = (MachineOptions::isLocal($input) ? Scheduler::local() : Scheduler::inMemory())
                ->reasons($machine, $request);
            RunOptions::refuse(RunOptions::describe($request, 'no') . ' can take a job', $reasons, $terminal);
            return 1;
        }
        if ($input->has('json')) {
            $terminal->json($card);
            return 0;
        }
        foreach (array_map(self::export(...), array_keys($card->environment), $card->environment) as $line) {
            $terminal->line($line);
        }
        return 0;
    }

    private static function export(string $name, string $value): string
    {
        if (preg_match('/^[A-Z_][A-Z\d_]*$/D', $name) !== 1) {
            throw new Failure("\"$name\" is not the name of a variable");
        }
        $isPlain = preg_match('~^[\w,.:/-]+$~D', $value) === 1;
        return "export $name=" . ($isPlain ? $value : "'" . str_replace("'", "'\\''", $value) . "'");
    }
}
