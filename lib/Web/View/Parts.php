<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Fields;
use OpenCL\Format\Units;
use OpenCL\Health;
use OpenCL\Specs;
use OpenCL\Unit;
use OpenCL\Web\Figures;
use OpenCL\Web\Html;
use OpenCL\Web\Query;
use OpenCL\Web\Severities;
use OpenCL\Web\Totals;

/** Small pieces that several views share. */
final class Parts
{
    /** The style sheet draws a missing value as a dash; a screen reader says the words. */
    public static function value(?string $text): Html|string
    {
        return match ($text) {
            null => Html::tag('span.missing', Html::tag('span.unseen', 'not reported')),
            '' => Html::tag('span.quiet', 'none'),
            default => $text,
        };
    }

    /**
     * @param array<string, mixed> $figures by key
     * @param array<string, string> $tones by key, for the figures that a finding is about
     */
    public static function figure(array $figures, string $key, array $tones = []): Html
    {
        $text = Figures::text($key, $figures[$key] ?? null);
        $figure = Html::fill('<span data-figure="%s">%s</span>', $key, $text ?: self::value($text));
        return isset($tones[$key]) ? $figure->with(['data-tone' => $tones[$key]]) : $figure;
    }

    /**
     * A figure with its limit, where that is known.
     *
     * @param array<string, mixed> $figures
     * @param array<string, string> $tones
     */
    public static function reading(array $figures, string $key, array $tones = []): Html
    {
        $whole = Fields::figures()[$key]->whole ?? '';
        $figure = self::figure($figures, $key, $tones);
        return isset($figures[$whole]) ? Html::fill(
            '<span class="reading">%s<span class="limit"> / <span data-figure="%s">%s</span></span></span>',
            $figure,
            $whole,
            Figures::text($whole, $figures[$whole]),
        ) : Html::fill('<span class="reading">%s</span>', $figure);
    }

    /** @param array<string, mixed> $figures */
    public static function meter(array $figures, string $key): Html
    {
        $value = Figures::number($figures, $key);
        $full = Figures::full($figures, $key);
        return $value === null || $full <= 0
            ? Html::fill('<progress value="0" hidden aria-hidden="true"></progress>')
            : Html::fill(
                '<progress value="%s" max="1000" aria-hidden="true"></progress>',
                (int) ($value < $full ? $value / $full * 1000 : 1000),
            );
    }

    /** The box in which a script draws a figure over time. $full is the top of its scale. */
    public static function chart(string $key, int|float|null $full = null): Html
    {
        return Html::tag('div.chart.scripted')->with([
            'data-unit' => Fields::figures()[$key]->unit->value,
            'data-full' => $full ?? Figures::full([], $key),
            'aria-hidden' => 'true',
        ]);
    }

    /** A badge in the colour of a health, which it also names unless a text is given. */
    public static function health(Health $health, ?string $text = null): Html
    {
        $tone = Severities::TONES[$health->value];
        return Html::fill('<span class="badge" data-tone="%s">%s</span>', $tone, $text ?? $health->value);
    }

    /**
     * The strip of totals above the tiles and the fleet.
     *
     * @param array<string, list<Html|string|null>> $counts by label
     * @param array<string, int|float|null> $totals
     * @param array<string, string> $tones
     */
    public static function totals(array $counts, array $totals, array $tones = []): Html
    {
        foreach (Figures::charted() as $key => $field) {
            $counts[Totals::label($field)] = [self::reading($totals, $key, $tones)];
        }
        $items = [];
        foreach ($counts as $label => $content) {
            $items[] = Html::tag('div', Html::tag('dt', $label), Html::tag('dd', $content));
        }
        return Html::tag('dl.totals.panel', $items)->with(['id' => 'totals']);
    }

    /** The content of a view that has nothing else to show. */
    public static function message(string $heading, string $title, string $text, ?Html $more = null): Html
    {
        return Html::tag('section.message', Html::tag($heading, $title), Html::tag('p', $text), $more);
    }

    /**
     * A table that scrolls sideways on a narrow screen, also by keyboard.
     *
     * @param list<Html> $headings
     * @param list<Html> $bodies
     */
    public static function table(string $class, string $label, array $headings, array $bodies): Html
    {
        $table = Html::tag("table.$class", Html::tag('thead', Html::tag('tr', $headings)), $bodies);
        return Html::tag('div.scroller', $table)->with(['role' => 'group', 'aria-label' => $label, 'tabindex' => 0]);
    }

    /** A field that hides the rows of each `[data-group]` which lack its words. */
    public static function search(Query $query): Html
    {
        $label = 'Search this view';
        return Html::tag(
            'div.search.scripted',
            Html::tag('output')->with(['id' => 'found']),
            Html::tag('input')
                ->with(['type' => 'search', 'id' => 'search', 'value' => $query->text('q'), 'maxlength' => 128])
                ->with(['placeholder' => $label, 'aria-label' => $label, 'autocomplete' => 'off']),
        );
    }

    /** In UTC, until a script puts it into the reader's zone. */
    public static function time(float $time): Html
    {
        return Html::tag('time', Units::format(Unit::Time, $time))->with(['datetime' => gmdate('c', (int) $time)]);
    }

    /** @param array<string> $variables */
    public static function environment(array $variables): Html
    {
        $line = static fn (int|string $name): Html => Html::tag('li', "$name=$variables[$name] ");
        return Html::tag('ul.words', array_map($line, array_keys($variables)));
    }

    public static function count(int $count, string $noun): string
    {
        return "$count $noun" . ($count === 1 ? '' : 's');
    }

    /** Joins the texts with a dot between them, and leaves out those that are null or empty. */
    public static function dotted(?string ...$texts): string
    {
        return implode(' · ', array_diff($texts, ['']));
    }

    public static function name(Specs $specs): string
    {
        return $specs->name ?: 'Unnamed device';
    }
}
