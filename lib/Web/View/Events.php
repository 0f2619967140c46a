<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Card;
use OpenCL\Event;
use OpenCL\Machine;
use OpenCL\Web\Html;

/** What happened to a card, the latest first. */
final class Events
{
    public static function of(Machine $machine, Card $card): Html
    {
        $rows = array_map(static fn (Event $event): Html => Html::tag(
            'tr',
            Html::tag('td', Parts::time($event->time)),
            Html::tag('td', Parts::health($event->health)),
            Html::tag('td', $event->message),
        )->with(['data-row' => implode(' ', [$event->kind, ...$event->codes])]), $card->events());
        $headings = array_map(static fn (string $label): Html => Html::tag('th', $label), ['When', 'Health', 'Event']);
        return Html::tag('section.log.panel', $rows === []
            ? Html::tag('p.quiet', self::whyNone($machine))
            : Parts::table('events', 'Events', $headings, [Html::tag('tbody', array_reverse($rows))]))
            ->with(['data-group' => 'Events']);
    }

    /** An empty log says that all was well only if a monitor was there to see it. */
    private static function whyNone(Machine $machine): string
    {
        return match (true) {
            $machine->isSaved => 'No events were saved with this machine.',
            $machine->sampling()->isMonitorUp === null => 'No events are known, since only a monitor logs them.',
            default => 'The monitor has logged no event for this card.',
        };
    }
}
