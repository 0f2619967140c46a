<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Machine;
use OpenCL\Web\DeviceOrCard;
use OpenCL\Web\Html;
use OpenCL\Web\Query;

/** Devices side by side, under the boxes that choose them. */
final class CompareView
{
    private const MAX_COLUMNS = 16;
    /** A request for too many columns gets the first ones and a remark. Only beyond this limit is it refused. */
    private const MAX_IDS = 256;

    public static function page(Machine $machine, Query $query): Page
    {
        $all = self::withReferences(DeviceOrCard::all($machine));
        $ids = $query->words('id', self::MAX_IDS) ?: ($all === [] ? [] : explode(',', self::pair($all[0], $all)));
        // The boxes send their ids in the machine's order, and "columns" keeps the order that the user gave them.
        $ids = array_values(array_unique([...array_intersect($query->words('columns', self::MAX_IDS), $ids), ...$ids]));
        $onlyDifferences = $query->choice('show', ['all', 'differences']) === 'differences';
        if ($all === []) {
            $more = Html::tag('p', Html::link(['view' => 'findings'], 'See the findings'));
            return new Page('Compare', [Parts::message('h1', 'Nothing to compare', 'No device is listed.', $more)]);
        }

        $found = array_map(static fn (string $id): ?DeviceOrCard => DeviceOrCard::find($all, $id), $ids);
        $missing = array_diff_key($ids, array_filter($found));
        $wanted = array_values(array_column(array_filter($found), null, 'id'));
        $chosen = array_slice($wanted, 0, self::MAX_COLUMNS);
        $remarks = array_filter([
            $missing === [] ? null : 'This machine has no device or card "' . implode('" or "', $missing) . '".',
            $wanted === $chosen ? null : 'Only the first ' . count($chosen) . ' of ' . count($wanted) . ' are shown.',
        ]);
        $heading = static fn (int $index): Html => self::heading($chosen, $index, $onlyDifferences);
        return new Page('Compare', [
            Html::tag('div.heading', Html::tag('h1', 'Compare'), Parts::search($query)),
            $remarks === [] ? null : Html::tag('p.banner', implode(' ', $remarks))->with(['data-tone' => 'warning']),
            self::picker($all, $chosen, $onlyDifferences),
            count($chosen) === 1 ? Html::tag('p.quiet', 'Tick another one above to see the two side by side.') : null,
            $chosen === [] ? null : Html::tag('div.comparison.panel', Parts::table(
                'compare',
                'Comparison',
                [Html::tag('th', Html::tag('span.unseen', 'Key')), ...array_map($heading, array_keys($chosen))],
                (new Comparison($chosen, $onlyDifferences))->sections(),
            )),
        ], httpStatus: $chosen === [] ? 404 : 200);
    }

    /**
     * The ids that set an entry beside the most telling other: its card under another driver, or else another model.
     *
     * @param list<DeviceOrCard> $all
     */
    public static function pair(DeviceOrCard $entry, array $all): string
    {
        $others = array_filter(self::withReferences($all), static fn ($other): bool => $other->id !== $entry->id);
        $rank = static fn (DeviceOrCard $other): array => [
            $entry->card !== null && $other->card === $entry->card,
            $other->specs->kind === $entry->specs->kind,
            $other->specs->name !== $entry->specs->name,
        ];
        usort($others, static fn (DeviceOrCard $a, DeviceOrCard $b): int => $rank($b) <=> $rank($a));
        return "$entry->id,{$others[0]->id}";
    }

    /**
     * @param list<DeviceOrCard> $all
     * @return list<DeviceOrCard>
     */
    private static function withReferences(array $all): array
    {
        return count($all) === 1 ? [...$all, ...DeviceOrCard::references()] : $all;
    }

    /** @param list<DeviceOrCard> $chosen */
    private static function heading(array $chosen, int $index, bool $onlyDifferences): Html
    {
        $entry = $chosen[$index];
        $name = Parts::name($entry->specs);
        $moves = [];
        foreach (['left' => ['←', $index - 1], 'right' => ['→', $index + 1]] as $side => [$arrow, $place]) {
            if (isset($chosen[$place])) {
                $ids = array_column(array_replace($chosen, [$index => $chosen[$place], $place => $entry]), 'id');
                $show = $onlyDifferences ? 'differences' : '';
                $moves[] = Html::link(['view' => 'compare', 'id' => implode(',', $ids), 'show' => $show], $arrow)
                    ->with(['aria-label' => "Move $name $side", 'title' => "Move $side"]);
            }
        }
        return Html::tag(
            'th',
            Html::tag('b', $entry->isReference ? $name : Html::link(['view' => 'device', 'id' => $entry->id], $name)),
            self::subtitle($entry),
            Html::tag('span.moves', $moves),
        )->with(['scope' => 'col']);
    }

    private static function subtitle(DeviceOrCard $entry): Html
    {
        $driver = $entry->device === null ? 'no OpenCL' : $entry->device->platform->name;
        $place = Parts::dotted($entry->specs->pciAddress, $driver);
        return Html::tag('small', $entry->isReference ? 'for reference, not in this machine' : $place);
    }

    /**
     * @param list<DeviceOrCard> $all
     * @param list<DeviceOrCard> $chosen
     */
    private static function picker(array $all, array $chosen, bool $onlyDifferences): Html
    {
        $box = static fn (string $name, string $value, bool $checked): Html => Html::tag('input')
            ->with(['type' => 'checkbox', 'name' => $name, 'value' => $value, 'checked' => $checked]);
        $choices = [];
        foreach ($all as $entry) {
            $isChosen = in_array($entry, $chosen, true);
            $isFull = !$isChosen && count($chosen) === self::MAX_COLUMNS;
            $choices[] = Html::tag(
                'label.choice',
                $box('id[]', $entry->id, $isChosen)->with(['disabled' => $isFull]),
                Html::tag('span', Parts::name($entry->specs), self::subtitle($entry)),
            )->with(['data-key' => $entry->id, 'title' => $isFull ? 'At most ' . count($chosen) . ' fit' : null]);
        }
        return Html::tag(
            'form.picker',
            Html::tag('input')->with(['type' => 'hidden', 'name' => 'view', 'value' => 'compare']),
            Html::tag('input')
                ->with(['type' => 'hidden', 'name' => 'columns', 'value' => implode(',', array_column($chosen, 'id'))]),
            Html::tag('fieldset', Html::tag('legend.unseen', 'Devices'), $choices),
            Html::tag('label', $box('show', 'differences', $onlyDifferences), ' Only differences'),
            Html::tag('button.unscripted', 'Compare'),
        )->with(['autocomplete' => 'off']);
    }
}
