<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Jobs\Entry;
use OpenCL\Jobs\Host;
use OpenCL\Jobs\Request;
use OpenCL\Jobs\Slot;

/**
 * A machine's cards as the slots that a plan chooses from, and the way back from a slot to its card.
 *
 * @internal
 */
final class Offers
{
    /** @var list<Slot> */
    public readonly array $slots;

    private readonly VisibleDevices $visible;
    /** @var array<string, Offer> by slot */
    private array $offers = [];

    /** @param list<Card> $cards */
    public function __construct(public readonly array $cards, Request $request, ?Host $host)
    {
        $reachable = array_filter($cards, Offer::isReachable(...));
        $this->visible = new VisibleDevices($reachable, $host?->variables() ?? []);
        $slots = [];
        foreach ($cards as $card) {
            foreach (Offer::of($card, $request, $this->visible) as $offer) {
                $isOnlyCard = count($reachable) === 1 && ($offer->partition === null || count($card->partitions) === 1);
                $isConfined = $isOnlyCard || !$request->mustConfine || !$card->tellsEnvironment()
                    || ($offer->parts !== [] && $this->visible->environment([[$card, $offer->parts]]) !== []);
                $slots[] = $slot = $offer->slot($request, $isConfined, $host);
                $this->offers[$slot->key] = $offer;
            }
        }
        $this->slots = $slots;
    }

    /** The slot's card, with the slot's partition and variables. */
    public function card(Slot $slot): Card
    {
        $offer = $this->offers[$slot->key];
        return $offer->card->forJob($this->environment([$slot]), $offer->partition);
    }

    /**
     * @param list<Slot> $slots
     * @return array<string, string>
     */
    public function environment(array $slots): array
    {
        $choose = fn (Slot $slot): array => [$this->offers[$slot->key]->card, $this->offers[$slot->key]->parts];
        return $this->visible->environment(array_map($choose, $slots));
    }

    /** @return list<Entry> those that a saved, simulated or remote machine came with */
    public function savedReservations(): array
    {
        $entries = [];
        foreach ($this->cards as $card) {
            foreach ($card->savedReservations as $saved) {
                $key = $card->id . ($saved->partition === null ? '' : "/$saved->partition");
                $room = $this->offers[$key]->partition->memory ?? $card->status->memoryTotal;
                $entries[] = new Entry([$key => $room], $saved->since, memory: $saved->memory);
            }
        }
        return $entries;
    }
}
