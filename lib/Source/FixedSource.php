<?php

declare(strict_types=1);

namespace OpenCL\Source;

use OpenCL\Data\Record;

/**
 * An inventory that was read before: a saved machine, or one moment of another source.
 *
 * @internal
 */
class FixedSource implements Source
{
    /** The findings that are about the cards' sensors, though their subject is not a card. */
    private const SENSOR_FINDINGS = [
        'child_not_started',
        'host_check_failed',
        'incidents_damaged',
        'monitor_down',
        'monitor_ignored',
        'processes_not_published',
    ];

    /**
     * @param array<mixed> $inventory with the header's keys
     * @param Source|null $origin what it was read from, where that can be read again
     */
    public function __construct(private readonly array $inventory, private readonly ?Source $origin = null)
    {
    }

    public function header(): array
    {
        // Release 1.0.0 saved no time but that of each sample.
        $sampledAt = static fn (Record $card): ?float => $card->record('status')->float('sampled_at');
        $times = array_map($sampledAt, (new Record($this->inventory))->records('cards'));
        return $this->inventory + ['time' => max([null, ...$times])];
    }

    public function inventory(bool $status): array
    {
        return $this->inventory;
    }

    public function cards(): array
    {
        return array_column((new Record($this->inventory))->records('cards'), 'values');
    }

    public function findings(bool $status, bool $devices): array
    {
        $id = static fn (Record $card): string => $card->requiredText('id');
        $cardIds = array_flip(array_map($id, (new Record($this->inventory))->records('cards')));
        $isWanted = static fn (Record $finding): bool => $devices
            || isset($cardIds[$finding->text('subject') ?? ''])
            || in_array($finding->text('code'), self::SENSOR_FINDINGS, true);
        return array_column(array_filter((new Record($this->inventory))->records('findings'), $isWanted), 'values');
    }

    public function history(int $seconds): array
    {
        return $this->part('history') ?? $this->origin?->history($seconds) ?? [];
    }

    public function events(): array
    {
        return $this->part('events') ?? $this->origin?->events() ?? [];
    }

    public function sampling(): array
    {
        return $this->part('sampling') ?? $this->origin?->sampling() ?? [];
    }

    public function renewed(): Source
    {
        return $this->origin?->renewed() ?? $this;
    }

    /** @return array<mixed>|null */
    private function part(string $key): ?array
    {
        return isset($this->inventory[$key]) ? (new Record($this->inventory))->record($key)->values : null;
    }
}
