<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;

/** What anyone can see of a reservation on one card. Its holder has the Reservation. */
final class ReservationInfo implements \JsonSerializable
{
    /** The UUID of the reserved partition, or its name where it has none. Null for the card itself. */
    public readonly ?string $partition;
    /** The bytes that a shared reservation takes. Null for one that takes the whole card or partition. */
    public readonly int|float|null $memory;
    /** Unix time. */
    public readonly float $since;
    /** Null unless opencl.processes is on, as is the pid. */
    public readonly ?string $user;
    public readonly ?int $pid;

    /** @internal */
    public function __construct(Record $record)
    {
        $this->partition = $record->text('partition');
        $this->memory = $record->quantity('memory');
        $this->since = $record->float('since') ?? throw $record->missing('since');
        $this->user = $record->text('user');
        $this->pid = $record->int('pid');
    }

    public function isOn(Partition $partition): bool
    {
        return $this->partition !== null && $this->partition === ($partition->uuid ?? $partition->name);
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        return [
            'partition' => $this->partition,
            'memory' => $this->memory,
            'since' => $this->since,
            'user' => $this->user,
            'pid' => $this->pid,
        ];
    }
}
