<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;

/** A physical GPU or accelerator, with or without an OpenCL driver. */
final class Card implements \JsonSerializable
{
    public readonly string $id;
    public readonly Specs $specs;
    public readonly Hardware $hardware;
    /** @var array<string, string> by name, the variables that confine a job to this card, where certain */
    public readonly array $environment;
    /** @var list<Partition> */
    public readonly array $partitions;
    /** False for a card that this process was not given, as in a container. Null where that is unknown. */
    public readonly ?bool $assigned;
    public readonly Status $status;
    /**
     * @internal
     * @var list<ReservationInfo> those that the card's source gave
     */
    public readonly array $savedReservations;

    /**
     * @internal
     * @param Partition|null $partition on a picked or reserved card, the part that the job gets, if not all of it
     */
    public function __construct(
        private readonly Record $record,
        private readonly CardIndex $index,
        public readonly ?Partition $partition = null,
    ) {
        $this->id = $record->requiredText('id');
        $this->specs = new Specs($record->record('specs'));
        $this->hardware = new Hardware($record->record('hardware'));
        $this->environment = $record->map('environment');
        $this->assigned = $record->bool('assigned');
        $this->status = new Status($record->record('status'));
        $this->savedReservations = array_map(
            static fn (Record $reservation): ReservationInfo => new ReservationInfo($reservation),
            $record->records('reservations'),
        );
        $partitions = [];
        foreach ($record->records('partitions') as $place => $partition) {
            $partitions[] = new Partition($partition, $this->status->processesOn($place));
        }
        $this->partitions = $partitions;
    }

    /** @return list<Device> the OpenCL devices that serve the card, for which the local machine loads its drivers */
    public function devices(): array
    {
        return $this->index->devices($this->id);
    }

    /** @return list<Finding> the reasons for the card's health, and notes about it */
    public function findings(): array
    {
        return $this->index->findings($this->id);
    }

    /** @return list<Event> what the monitor logged about the card, the oldest first */
    public function events(): array
    {
        return $this->index->events($this->id);
    }

    /** @return list<ReservationInfo>|null null where they cannot be read */
    public function reservations(): ?array
    {
        $held = $this->index->reservations($this->id);
        return $held === null ? null : [...$this->savedReservations, ...$held];
    }

    /** @internal False in a fixture that leaves the variables out, which does not mean that there are none. */
    public function tellsEnvironment(): bool
    {
        return $this->record->has('environment');
    }

    /**
     * @internal
     * @param array<string, string> $environment
     */
    public function forJob(array $environment, ?Partition $partition): self
    {
        $record = new Record(['environment' => $environment] + $this->record->values);
        return new self($record, $this->index, $partition);
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        return ['id' => $this->id, 'devices' => array_column($this->devices(), 'id')] + $this->withoutDevices();
    }

    /**
     * @internal
     * @return array<string, mixed> the JSON for which no OpenCL driver is loaded
     */
    public function withoutDevices(): array
    {
        $hasStatus = $this->status->state !== State::Unknown || $this->status->sampledAt !== null;
        return [
            'id' => $this->id,
            'specs' => $this->specs,
            'hardware' => $this->hardware,
            'environment' => (object) $this->environment,
            'partitions' => $this->partitions,
            'assigned' => $this->assigned,
            'reservations' => $this->reservations(),
            ...($hasStatus ? ['status' => $this->status] : []),
        ];
    }
}
