<?php

declare(strict_types=1);

namespace OpenCL\Source;

/**
 * The cards that an application's test describes. Their figures never move, but are always fresh.
 *
 * @internal
 */
final class FakeSource extends FixedSource
{
    /** @param \Closure(float): array<mixed> $inventoryAt gives the inventory for a time */
    public function __construct(private readonly \Closure $inventoryAt)
    {
        $time = microtime(true);
        parent::__construct(['host' => 'fake', 'time' => $time, 'simulated' => true] + $inventoryAt($time));
    }

    public function renewed(): self
    {
        return new self($this->inventoryAt);
    }
}
