<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Activity;
use OpenCL\Health;
use OpenCL\Prometheus\FleetCard;
use OpenCL\Prometheus\FleetHost;
use OpenCL\Prometheus\FleetQueries;
use OpenCL\State;

/** The part of the fleet that a request asks for. */
final class FleetFilter
{
    public const SHOW = [
        'all' => 'All', 'problems' => 'Problems', 'healthy' => 'Healthy', 'busy' => 'Busy', 'idle' => 'Idle',
        'underused' => 'Underused', 'held_idle' => 'Held idle',
    ];

    private const TEXT_COLUMNS = ['host', 'name', 'state', 'driver_version'];
    private const FIGURE_COLUMNS = ['health', 'utilization', 'memory_used', 'memory_free', 'temperature', 'power'];
    private const IDLE_BELOW = 0.05;

    /** @param key-of<self::SHOW> $show */
    private function __construct(
        public readonly string $host,
        public readonly string $search,
        public readonly string $show,
        public readonly Sorting $sorting,
    ) {
    }

    public static function from(Query $query): self
    {
        $sorting = Sorting::from($query, self::TEXT_COLUMNS, self::FIGURE_COLUMNS);
        $show = $query->choice('show', array_keys(self::SHOW));
        return new self($query->text('host'), $query->text('q'), $show, $sorting);
    }

    /** @return array<string, string> what from() takes, with '' for a default */
    public function parameters(): array
    {
        return [
            'view' => 'fleet',
            'host' => $this->host,
            'q' => $this->search,
            'show' => $this->show === 'all' ? '' : $this->show,
            'sort' => $this->sorting->column,
            'order' => $this->sorting->descending ? 'desc' : 'asc',
        ];
    }

    /** @return list<string> those of FleetQueries::DETAILS that it takes to filter and sort */
    public function neededDetails(): array
    {
        $needed = [
            'state' => $this->couldFind(State::cases()),
            'activity' => $this->couldFind(Activity::cases()) || $this->show === 'underused',
            'health' => $this->couldFind(Health::cases()) || $this->show === 'healthy',
            'driver_version' => $this->search !== '',
            $this->sorting->column => true,
        ];
        return array_values(array_intersect(FleetQueries::DETAILS, array_keys(array_filter($needed))));
    }

    /**
     * The hosts that match or have a card that does, each with those cards.
     *
     * @param list<FleetHost> $hosts
     * @return list<FleetHost>
     */
    public function select(array $hosts): array
    {
        $selected = [];
        foreach ($this->host === '' ? $hosts : array_filter([$this->chosenHost($hosts)]) as $host) {
            $names = "$host->instance $host->hostname";
            $host = $host->withCards(
                fn (FleetCard $card): bool => $this->shows($card)
                    && ($this->search === '' || $this->finds("$names {$card->searchText()}")),
            );
            $isShown = $this->show === 'all' || ($this->show === 'problems' && $host->isProblem());
            $codes = implode(' ', array_column($host->findings, 'code'));
            if ($host->cards !== [] || ($isShown && $this->finds("$names $codes"))) {
                $selected[] = $host;
            }
        }
        return $selected;
    }

    /** @param list<FleetHost> $hosts */
    public function chosenHost(array $hosts): ?FleetHost
    {
        $byInstance = array_column($hosts, null, 'instance');
        return $byInstance[$this->host] ?? array_change_key_case($byInstance)[strtolower($this->host)] ?? null;
    }

    /**
     * @param list<FleetHost> $hosts
     * @return list<FleetCard>
     */
    public function sortedCards(array $hosts): array
    {
        // Each card's value is worked out once, since sorting reads it many times.
        $cards = array_merge(...array_column($hosts, 'cards'));
        $values = array_map($this->sortValue(...), $cards);
        $order = $this->sorting->sort(array_keys($cards), static fn (int $index): mixed => $values[$index]);
        return array_map(static fn (int $index): FleetCard => $cards[$index], $order);
    }

    /**
     * A metric with a series for each word of a set is read only where the search could find one of them.
     *
     * @param list<\BackedEnum> $words
     */
    private function couldFind(array $words): bool
    {
        $text = implode(' ', array_column($words, 'value'));
        $isFound = static fn (string $word): bool => $word !== '' && stripos($text, $word) !== false;
        return array_filter(explode(' ', $this->search), $isFound) !== [];
    }

    private function sortValue(FleetCard $card): mixed
    {
        $column = $this->sorting->column;
        return $column !== 'health' ? $card->get($column) : match ($card->health) {
            Health::Critical => 4,
            Health::Warning => 3,
            Health::Unknown => $card->isProblem() ? 2 : 1,
            Health::Ok => 0,
        };
    }

    private function shows(FleetCard $card): bool
    {
        $load = $card->get('utilization');
        return match ($this->show) {
            'all' => true,
            'problems' => $card->isProblem(),
            'healthy' => $card->health === Health::Ok,
            'underused' => $card->activity === Activity::Underused,
            'held_idle' => in_array('card_held_idle', $card->findingCodes(), true),
            'busy' => $load !== null && $load >= self::IDLE_BELOW,
            'idle' => $load !== null && $load < self::IDLE_BELOW,
        };
    }

    private function finds(string $text): bool
    {
        foreach (explode(' ', $this->search) as $word) {
            if (stripos($text, $word) === false) {
                return false;
            }
        }
        return true;
    }
}
