<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Prometheus\FleetCard;
use OpenCL\Prometheus\FleetHost;
use OpenCL\Severity;
use OpenCL\Web\Html;

/** Counts the hosts and cards that have each kind of problem, for the fleet's totals and the tab's title. */
final class FleetProblems
{
    /** The tone of each kind, the worst first. */
    private const HOST_TONES = [
        'down' => 'error', 'with errors' => 'error', 'stale' => 'warning', 'with warnings' => 'warning',
    ];
    private const CARD_TONES = ['critical' => 'error', 'warning' => 'warning', 'stale' => 'warning'];

    /** @var array<string, int> by kind, the worst first */
    private readonly array $hostCounts;
    /** @var array<string, int> likewise */
    private readonly array $cardCounts;

    /**
     * @param list<FleetHost> $hosts
     * @param list<FleetCard> $cards
     */
    public function __construct(array $hosts, array $cards)
    {
        $this->hostCounts = self::count(self::HOST_TONES, array_map(static fn (FleetHost $host) => match (true) {
            $host->state !== 'up' || !$host->isProblem() => $host->state,
            default => $host->count(Severity::Error) > 0 ? 'with errors' : 'with warnings',
        }, $hosts));
        $this->cardCounts = self::count(self::CARD_TONES, array_map(
            static fn (FleetCard $card) => $card->state === 'stale' ? 'stale' : $card->health->value,
            $cards,
        ));
    }

    /** The worst kind among the cards and among the hosts, such as "3 critical, 1 host down". */
    public function title(): string
    {
        $parts = [];
        if (($kind = array_key_first($this->cardCounts)) !== null) {
            $parts[] = "{$this->cardCounts[$kind]} $kind";
        }
        if (($kind = array_key_first($this->hostCounts)) !== null) {
            $parts[] = Parts::count($this->hostCounts[$kind], 'host') . " $kind";
        }
        return implode(', ', $parts);
    }

    /** @return list<Html|string> */
    public function hostBadges(): array
    {
        return self::badges($this->hostCounts, self::HOST_TONES);
    }

    /** @return list<Html|string> */
    public function cardBadges(): array
    {
        return self::badges($this->cardCounts, self::CARD_TONES);
    }

    /**
     * @param array<string, string> $tones by kind
     * @param list<string> $kinds one for each host or card
     * @return array<string, int> in the order of the tones, for the kinds that occur
     */
    private static function count(array $tones, array $kinds): array
    {
        $counts = [];
        foreach (array_keys($tones) as $kind) {
            $counts[$kind] = count(array_keys($kinds, $kind, true));
        }
        return array_filter($counts);
    }

    /**
     * @param array<string, int> $counts
     * @param array<string, string> $tones
     * @return list<Html|string>
     */
    private static function badges(array $counts, array $tones): array
    {
        $badges = [];
        foreach ($counts as $kind => $count) {
            array_push($badges, Html::tag('span.badge', "$count $kind")->with(['data-tone' => $tones[$kind]]), ' ');
        }
        return $badges;
    }
}
