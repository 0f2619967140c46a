<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;

/** How a machine's cards were read: the state of its monitor, and each source's last round. */
final class Sampling implements \JsonSerializable
{
    /** False for a monitor that has died or stalled. Null where none ran, or it was stopped. */
    public readonly ?bool $isMonitorUp;
    /** Unix time of the monitor's last file. */
    public readonly ?float $publishedAt;
    /** The seconds that the OpenCL drivers took to answer the monitor. Null where one hung, or none was asked. */
    public readonly ?float $probeDuration;
    /** @var array<array{success: bool, reason: string|null, duration: float|null}> by name; the duration is in seconds */
    public readonly array $sources;

    /** @internal */
    public function __construct(Record $record)
    {
        $this->isMonitorUp = ['up' => true, 'down' => false][$record->text('monitor') ?? 'none'] ?? null;
        $this->publishedAt = $record->float('published_at');
        $this->probeDuration = $record->float('probe_duration');
        $this->sources = array_map(static fn (Record $source): array => [
            'success' => $source->bool('success') ?? throw $source->missing('success'),
            'reason' => $source->text('reason'),
            'duration' => $source->float('duration'),
        ], $record->record('sources')->children());
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        return [
            'monitor' => $this->isMonitorUp === null ? 'none' : ($this->isMonitorUp ? 'up' : 'down'),
            'published_at' => $this->publishedAt,
            'probe_duration' => $this->probeDuration,
            'sources' => (object) $this->sources,
        ];
    }
}
