<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Web\Html;

/** Small pieces that the fleet, history and usage views share. */
final class FleetParts
{
    public const SOME_SIMULATED = 'Includes a simulated host, of which no figure is real';

    /** @param list<Html|null> $actions */
    public static function heading(string $title, string $detail, array $actions): Html
    {
        $text = Html::tag('div', Html::tag('h1', $title), Html::tag('p.quiet', $detail));
        return Html::tag('header.heading', $text, Html::tag('div.actions', $actions));
    }

    /** @param array<string, string> $parameters */
    public static function button(array $parameters, string $label): Html
    {
        return Html::link($parameters, $label)->with(['class' => 'button']);
    }

    /**
     * Links to the view with each value of one parameter.
     *
     * @param array<string, string> $here
     * @param list<string> $values
     */
    public static function choices(array $here, string $parameter, array $values): Html
    {
        return Html::tag('nav.segments', array_map(
            static fn (string $value): Html => Html::link([...$here, $parameter => $value], $value)
                ->with(['aria-current' => $value === $here[$parameter] ? 'page' : null]),
            $values,
        ))->with(['aria-label' => ucfirst($parameter)]);
    }

    /** @param list<string> $warnings Prometheus's */
    public static function notice(array $warnings, ?string $simulated): ?string
    {
        $partial = $warnings === [] ? null : 'Partial answer. Prometheus warns: ' . implode('; ', $warnings);
        return Parts::dotted($partial, $simulated) ?: null;
    }

    public static function time(int $time): string
    {
        return gmdate('Y-m-d H:i', $time) . ' UTC';
    }
}
