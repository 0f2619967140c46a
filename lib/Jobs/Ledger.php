<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

use OpenCL\Exception\CannotReserve;

/**
 * Where a machine's reservations are kept.
 *
 * @internal
 */
interface Ledger
{
    /**
     * @return list<Entry>
     * @throws CannotReserve
     */
    public function read(): array;

    /**
     * Adds a reservation, unless another entry has been added since the last read().
     *
     * @return (\Closure(): void)|null what ends it
     * @throws CannotReserve
     */
    public function hold(Entry $entry): ?\Closure;
}
