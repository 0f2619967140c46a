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

    public function __construct(private readonly Machine $machine)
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
