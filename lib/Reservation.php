<?php

declare(strict_types=1);

namespace OpenCL;

/**
 * Cards that Machine::reserve() has set aside for a job. It lasts until release(), or until this process and the
 * programs that it has started meanwhile are gone. It is advisory: it binds only those who also reserve or pick.
 */
final class Reservation
{
    /**
     * @internal
     * @param list<Card> $cards
     * @param array<string, string> $environment by name, the variables that confine a job to the cards
     * @param \Closure(): void $end
     */
    public function __construct(
        public readonly array $cards,
        public readonly array $environment,
        private readonly \Closure $end,
    ) {
    }

    /** Frees the cards at once, even if the job still runs. A second call does nothing. */
    public function release(): void
    {
        ($this->end)();
    }
}
