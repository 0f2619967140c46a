<?php

declare(strict_types=1);

namespace OpenCL;

/** @internal */
final class Ranking
{
    /**
     * @param list<Card> $cards
     * @return list<Card>
     */
    public static function of(array $cards, int|float $minFreeMemory, ?string $vendor, ?string $architecture): array
    {
        $request = new Jobs\Request($minFreeMemory, 1, true, $vendor, $architecture);
        $offers = new Offers($cards, $request, null);
        $plan = new Jobs\Plan($offers->slots, $request, new Jobs\Claims([]));
        $byId = array_column($cards, null, 'id');
        return array_map(static fn (Jobs\Slot $slot): Card => $byId[explode('/', $slot->key)[0]], $plan->fitting);
    }
}
