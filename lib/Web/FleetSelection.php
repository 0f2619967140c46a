<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Prometheus\Client;
use OpenCL\Prometheus\Fleet;
use OpenCL\Prometheus\FleetCard;
use OpenCL\Prometheus\FleetHost;

/** The hosts and cards that a filter leaves, and one page of those cards. */
final class FleetSelection
{
    public const PAGE_SIZE = 100;

    public readonly bool $isFleetEmpty;
    /** The host that the filter names. */
    public readonly ?FleetHost $chosenHost;
    /** @var list<FleetHost> */
    public readonly array $hosts;
    /** @var list<FleetCard> sorted; where a page is asked for, they may lack the keys of FleetQueries::DETAILS */
    public readonly array $cards;
    /** From 1. */
    public readonly int $page;
    /** @var list<FleetCard> */
    public readonly array $pageCards;
    /** @var list<string> */
    public readonly array $warnings;

    /** @param int|null $page null reads every card in detail; one past the end gives the last */
    public function __construct(Client $client, FleetFilter $filter, ?int $page = null)
    {
        $fleet = $page === null || $filter->host !== ''
            ? Fleet::inFull($client, $filter->host)
            : Fleet::inSummary($client, $filter->neededDetails());
        $all = $fleet->hosts();
        $this->isFleetEmpty = $all === [];
        $this->chosenHost = $filter->chosenHost($all);
        $this->hosts = $filter->select($all);
        $this->cards = $filter->sortedCards($this->hosts);
        $this->page = max(1, min($page ?? 1, $this->pageCount()));
        $pageCards = array_slice($this->cards, ($this->page - 1) * self::PAGE_SIZE, self::PAGE_SIZE);
        $this->pageCards = $fleet->detailed($pageCards);
        $this->warnings = $client->warnings();
    }

    public function pageCount(): int
    {
        return (int) ceil(count($this->cards) / self::PAGE_SIZE);
    }

    /** @return array<string, int|float|null> */
    public function totals(): array
    {
        return Totals::of(array_column($this->cards, 'figures'));
    }
}
