<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Machine;
use OpenCL\OpenCLException;

final class ClearCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            "End a card's incidents, once you have reset, repaired or removed it",
            [],
            'CARD',
            1,
            Selection::CARD_HELP . "\nIt needs the right to write beside the monitor's file, which root has.",
        );
    }

    public function run(Input $input, Terminal $terminal): int
    {
        $argument = $input->arguments[0] ?? throw new UsageError('clear needs a card');
        $cards = (new Selection(Machine::local(), $argument))->requireCards();
        if (count($cards) > 1) {
            throw new Failure("\"$argument\" matches the cards " . implode(', ', array_keys($cards)) . '; name one');
        }
        $id = reset($cards)->id;
        try {
            $hadIncidents = cl_clear_card($id);
        } catch (OpenCLException $error) {
            throw new Failure(lcfirst(str_replace('cl_clear_card(): ', '', $error->getMessage())));
        }
        $terminal->line($hadIncidents ? "The incidents of $id are cleared." : "$id has no incident.");

        // What the card itself still reports cannot be cleared.
        $card = Machine::local()->card($id);
        if ($card !== null) {
            $notes = StatusTable::notes($card);
            $terminal->line('Its health is ', StatusTable::health($card->status->health), $notes ? ": $notes." : '.');
        }
        return 0;
    }
}
