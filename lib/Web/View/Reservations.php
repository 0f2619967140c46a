<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Card;
use OpenCL\Format\Units;
use OpenCL\ReservationInfo;
use OpenCL\Web\Html;

/** What is reserved on a card, since when, and by whom where processes are listed. */
final class Reservations
{
    /** A tile has room for this many, and counts the others. */
    private const ON_TILE = 2;

    public static function brief(Card $card): ?Html
    {
        $lines = self::lines($card);
        $more = count($lines) - self::ON_TILE;
        return $lines === [] ? null : Html::tag(
            'ul.reservations',
            array_slice($lines, 0, self::ON_TILE),
            $more > 0 ? Html::tag('li', Parts::count($more, 'more reservation')) : null,
        );
    }

    public static function all(Card $card): ?Html
    {
        $lines = self::lines($card);
        return $lines === [] ? null : Html::tag('ul.reservations', $lines)->with(['data-row' => 'reservations']);
    }

    /** @return list<Html> */
    private static function lines(Card $card): array
    {
        $lines = [];
        foreach ($card->reservations() ?? [] as $reservation) {
            $holder = trim("$reservation->user " . ($reservation->pid === null ? '' : "(pid $reservation->pid)"));
            $lines[] = Html::tag(
                'li',
                Html::tag('b', self::subject($card, $reservation)),
                ($holder === '' ? '' : " by $holder") . ' since ',
                Parts::time($reservation->since),
                ' ',
            );
        }
        return $lines;
    }

    private static function subject(Card $card, ReservationInfo $reservation): string
    {
        $partition = $reservation->partition === null ? null : 'a partition';
        foreach (array_filter($card->partitions, $reservation->isOn(...)) as $part) {
            $partition = Partitions::name($part);
        }
        $what = implode(' of ', array_filter([Units::bytes($reservation->memory), $partition]));
        return ucfirst(ltrim("$what reserved"));
    }
}
