<?php

declare(strict_types=1);

namespace OpenCL;

/**
 * A machine's other parts by the id of their card. Each is read and sorted once, when a card first asks for it.
 *
 * @internal
 */
final class CardIndex
{
    /** @var array<list<Device>>|null */
    private ?array $devices = null;
    /** @var array<list<Finding>>|null */
    private ?array $findings = null;
    /** @var array<list<Event>>|null */
    private ?array $events = null;
    /** @var array<list<ReservationInfo>>|false|null false where they cannot be read */
    private array|false|null $reservations = null;

    public function __construct(private readonly Machine $machine, private readonly Scheduler $scheduler)
    {
    }

    /** @return list<Device> */
    public function devices(string $id): array
    {
        return ($this->devices ??= self::grouped($this->machine->devices(), 'cardId'))[$id] ?? [];
    }

    /** @return list<Finding> */
    public function findings(string $id): array
    {
        return ($this->findings ??= self::grouped($this->machine->findings(devices: false), 'subject'))[$id] ?? [];
    }

    /** @return list<Event> */
    public function events(string $id): array
    {
        return ($this->events ??= self::grouped($this->machine->events(), 'cardId'))[$id] ?? [];
    }

    /** @return list<ReservationInfo>|null */
    public function reservations(string $id): ?array
    {
        // A test reserves on its fake and then looks at that same machine.
        if ($this->reservations === null || $this->scheduler->isInMemory()) {
            $this->reservations = $this->scheduler->reservations() ?? false;
        }
        return $this->reservations === false ? null : $this->reservations[$id] ?? [];
    }

    /**
     * @template Item of Device|Finding|Event
     * @param list<Item> $items
     * @return array<list<Item>> by the card that the property names
     */
    private static function grouped(array $items, string $property): array
    {
        $groups = [];
        foreach ($items as $item) {
            $id = $item->$property;
            if (is_string($id)) {
                $groups[$id][] = $item;
            }
        }
        return $groups;
    }
}
