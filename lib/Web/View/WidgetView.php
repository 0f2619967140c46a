<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Card;
use OpenCL\Exception\RemoteFailed;
use OpenCL\Machine;
use OpenCL\Web\AssignedCards;
use OpenCL\Web\Html;

/** What a widget shows, at first and in each update. It loads no OpenCL driver. */
final class WidgetView
{
    public const KINDS = ['cards', 'card', 'health'];

    private const RETRY_SECONDS = 5;

    /**
     * A server that is down must not take the application's page along.
     *
     * @param value-of<self::KINDS> $kind
     */
    public static function orFailure(Machine $machine, string $kind, string $id): Html
    {
        try {
            return self::of($machine, $kind, $id);
        } catch (RemoteFailed $error) {
            $page = new Page('', [self::failure($error)], self::RETRY_SECONDS);
            return self::frame($kind, null, $page, microtime(true))->with(['data-time' => microtime(true)]);
        }
    }

    /** @param value-of<self::KINDS> $kind */
    public static function of(Machine $machine, string $kind, string $id): Html
    {
        // A widget can stand on every page of a site, and most of those pages show the same sample.
        $key = implode("\0", [$kind, $id, ini_get('opencl.status_max_age'), $machine->reservationsKey()]);
        $widget = Html::memoized($machine, $key, static fn (): Html => self::render($machine, $kind, $id));
        return $machine->isSaved ? $widget : $widget->with(['data-time' => microtime(true)]);
    }

    public static function failure(RemoteFailed $error): Html
    {
        return Html::tag('p.banner', "{$error->getMessage()}.")->with(['data-tone' => 'error']);
    }

    public static function verdict(Machine $machine): Html
    {
        $verdict = $machine->health();
        // The summary is worded for a monitoring system, with the machine's notice, a card's id and a finding's code.
        $text = substr($verdict->summary, $machine->notice() === null ? 0 : strlen("{$machine->notice()}. "));
        $text = preg_replace('/^\S+: | \[\w+\]/', '', $text);
        $summary = Html::link(['view' => 'findings'], $text)->with(['title' => $verdict->summary]);
        return Html::tag('p.verdict', Parts::health($verdict->state), ' ', $summary);
    }

    /**
     * @param array<Card> $cards
     * @return list<Html|null>
     */
    public static function tiles(Machine $machine, array $cards): array
    {
        $tiles = array_map(static fn (Card $card): Html => Tile::of($machine, $card, isFull: false), $cards);
        return [FindingsView::banner($machine, $machine->findings(devices: false)), Html::tag('div.tiles', $tiles)];
    }

    private static function render(Machine $machine, string $kind, string $id): Html
    {
        $requestedAt = microtime(true);
        $cards = $kind === 'card' ? array_filter([$machine->card($id)]) : (new AssignedCards($machine))->shown;
        $content = match (true) {
            $kind === 'health' => [self::verdict($machine)],
            $cards !== [] => self::tiles($machine, $cards),
            default => [Html::tag('p.banner', $kind === 'card' ? "There is no card \"$id\"." : 'No GPU was found.')
                ->with(['data-tone' => 'warning'])],
        };
        $page = new Page('', $content, Page::LIVE, Freshness::sampleTimes($machine, ...$cards));
        return self::frame($kind, $machine, $page, $requestedAt);
    }

    /** The caller adds the time, from which the script counts the figures' age. */
    private static function frame(string $kind, ?Machine $machine, Page $page, float $requestedAt): Html
    {
        $freshness = new Freshness($machine, $page);
        return Html::tag("div.widget.$kind", $page->content, Html::tag(
            'footer',
            Html::tag('span.host', $machine?->host, ' '),
            Html::tag('span.notice', $machine?->notice(), ' '),
            $freshness->warning(),
            $freshness->label(),
        ))->with(['data-time' => null] + $freshness->ofView($requestedAt));
    }
}
