<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Card;
use OpenCL\Machine;
use OpenCL\Prometheus\Usage;
use OpenCL\State;
use OpenCL\Web\Html;

/** How old a page's figures are when it is rendered. From then on, web/assets/freshness.js counts. */
final class Freshness
{
    /** Seconds that a figure may be overdue before the page calls it stale. */
    private const MARGIN = 10;

    /** Seconds that the script waits beyond those that the server may wait for a driver or for Prometheus. */
    private const TIMEOUT_MARGIN = 5;
    /** The default of opencl.timeout, for a PHP that has no extension and asks another server. */
    private const DEFAULT_TIMEOUT = 10;

    private readonly float $now;
    private readonly float $oldest;

    public function __construct(private readonly ?Machine $machine, private readonly Page $page)
    {
        $this->now = microtime(true);
        $this->oldest = min([$this->now, ...$page->sampleTimes]);
    }

    /**
     * When the cards that have figures were read. A saved machine carries its date, and does not age.
     *
     * @return list<float>
     */
    public static function sampleTimes(Machine $machine, Card ...$cards): array
    {
        $times = array_map(static fn (Card $card): ?float => self::sampledAt($machine, $card), $cards);
        return array_values(array_filter($times));
    }

    /** @return array<string, float|bool|null> the attributes of an element that shows a card's figures */
    public static function ofCard(Machine $machine, Card $card): array
    {
        $sampledAt = self::sampledAt($machine, $card);
        $isStale = $sampledAt !== null && microtime(true) - $sampledAt > self::limit();
        return ['data-sampled-at' => $sampledAt, 'data-stale' => $isStale];
    }

    /** @return array<string, string|int|float|bool|null> the attributes of the view as a whole */
    public function ofView(float $requestedAt): array
    {
        $wait = $this->machine === null ? Usage::SECONDS : (float) (ini_get('opencl.timeout') ?: self::DEFAULT_TIMEOUT);
        $always = [
            'data-machine' => $this->machine === null ? null : Parts::dotted($this->mark(), $this->machine->host),
            'data-timeout' => $wait + self::TIMEOUT_MARGIN,
        ];
        return $this->machine?->isSaved ? $always : $always + [
            'data-time' => $this->now,
            'data-took' => round($this->now - $requestedAt, 3),
            'data-live' => $this->page->isLive() ? $this->mark() ?? 'Live' : null,
            'data-reload' => $this->page->reloadSeconds,
            'data-stale-after' => self::limit() + ($this->page->isLive() ? 0 : $this->page->reloadSeconds),
        ];
    }

    public function mark(): ?string
    {
        return $this->machine?->isSimulated ? 'Simulated' : ($this->machine?->isSaved ? 'Saved' : null);
    }

    public function label(): Html
    {
        $text = $this->machine?->isSaved ? 'Saved' : 'As of ' . gmdate('H:i:s', (int) $this->oldest) . ' UTC';
        return Html::tag('span.freshness', $text)->with(['id' => 'freshness']);
    }

    /** The line under the bar, which is empty while all is fresh. */
    public function warning(): Html
    {
        $age = (int) ($this->now - $this->oldest);
        $isStale = $this->now - $this->oldest > self::limit();
        return Html::tag(
            'p.age-warning',
            Html::tag('span', $isStale ? 'The grey figures are' : '')->with(['role' => 'status']),
            Html::tag('span', $isStale ? " $age s old." : '')->with(['id' => 'age']),
        )->with(['id' => 'age-warning']);
    }

    private static function sampledAt(Machine $machine, Card $card): ?float
    {
        return $card->status->state === State::Ok && !$machine->isSaved ? $card->status->sampledAt : null;
    }

    private static function limit(): float
    {
        return (float) ini_get('opencl.status_max_age') + self::MARGIN;
    }
}
