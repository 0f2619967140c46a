<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

use OpenCL\Data\Record;
use OpenCL\Exception\InvalidInventory;

/**
 * A reservation, or a place in the queue, as other processes read it. It names slots: a card's id, or that with a
 * slash and a partition. Releases that share a folder read each other's JSON, so its keys must keep their meaning.
 *
 * @internal
 */
final class Entry
{
    /**
     * @param array<string, int|float|null> $slots for each of a shared reservation, the bytes that all its sharers have
     * @param float $since Unix time, which also orders the queue
     * @param int|float|null $memory what a shared reservation takes of each slot
     */
    public function __construct(
        public readonly array $slots,
        public readonly float $since,
        public readonly bool $isWaiting = false,
        public readonly int|float|null $memory = null,
        public readonly ?int $pid = null,
        public readonly ?int $userId = null,
        public readonly ?string $fileName = null,
    ) {
    }

    /** Null for a text that is no entry, which any user can put into the folder. */
    public static function parse(string $text, int $userId, string $fileName): ?self
    {
        try {
            $record = new Record((array) json_decode($text, true, depth: 3));
            $slots = $record->record('slots');
            $keys = array_map(strval(...), array_keys($slots->values));
            $memory = $record->float('memory');
            return new self(
                array_combine($keys, array_map($slots->quantity(...), $keys)),
                $record->float('since') ?? throw $record->missing('since'),
                $record->bool('waiting') ?? false,
                $memory > 0 ? $memory : null,
                $record->int('pid'),
                $userId,
                $fileName,
            );
        } catch (InvalidInventory) {
            return null;
        }
    }

    public function text(): string
    {
        $values = ['since' => $this->since, 'waiting' => $this->isWaiting, 'memory' => $this->memory];
        return json_encode($values + ['pid' => $this->pid, 'slots' => $this->slots], JSON_THROW_ON_ERROR) . "\n";
    }
}
