<?php

declare(strict_types=1);

namespace OpenCL\Source;

/**
 * Where a Machine gets its arrays. They have the forms that the extension's functions give.
 *
 * @internal
 */
interface Source
{
    /** @return array<mixed> any of host, time, version and simulated */
    public function header(): array;

    /** @return array<mixed> as cl_get_inventory($status) */
    public function inventory(bool $status): array;

    /** @return array<mixed> as cl_get_cards(true, false) */
    public function cards(): array;

    /** @return array<mixed> as cl_diagnose($status, $devices) */
    public function findings(bool $status, bool $devices): array;

    /** @return array<mixed> as cl_get_history($seconds) */
    public function history(int $seconds): array;

    /** @return array<mixed> as cl_get_card_events() */
    public function events(): array;

    /** @return array<mixed> as cl_get_sampling() */
    public function sampling(): array;

    /** The source as it is now. */
    public function renewed(): self;
}
