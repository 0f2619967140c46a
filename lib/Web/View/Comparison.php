<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Device;
use OpenCL\Fields;
use OpenCL\Format\Info;
use OpenCL\Format\SpecsText;
use OpenCL\Format\Units;
use OpenCL\Web\Capabilities;
use OpenCL\Web\DeviceOrCard;
use OpenCL\Web\Html;

/** The rows of the compare view. It compares exact values, not their rounded text. */
final class Comparison
{
    private const MORE_IS_BETTER = ['flops', 'flops_fp64', 'ips', 'bandwidth', 'memory', 'system_level_cache'];

    /** @var list<Device|null> by column */
    private readonly array $devices;

    /** @param non-empty-list<DeviceOrCard> $entries */
    public function __construct(private readonly array $entries, private readonly bool $onlyDifferences)
    {
        $this->devices = array_map(static fn (DeviceOrCard $entry): ?Device => $entry->device, $entries);
    }

    /** @return list<Html> */
    public function sections(): array
    {
        $sections = ['Specs' => $this->specs(), 'Hardware' => $this->hardware()];
        $sections += ['Capabilities' => $this->capabilities()] + $this->info();
        $sections['Extensions'] = [...$sections['Extensions'] ?? [], ...$this->extensions()];
        $bodies = [];
        foreach (array_filter(array_map(array_filter(...), $sections)) as $title => $rows) {
            $heading = Html::tag('th', Html::tag('span', $title))
                ->with(['colspan' => count($this->entries) + 1, 'scope' => 'rowgroup']);
            $bodies[] = Html::tag('tbody', Html::tag('tr.section', $heading), $rows)->with(['data-group' => $title]);
        }
        return $bodies;
    }

    /** @return list<Html|null> */
    private function specs(): array
    {
        $rows = [];
        foreach (SpecsText::LABELS as $key => $label) {
            $values = array_map(static fn (DeviceOrCard $entry): mixed => $entry->spec($key), $this->entries);
            $figures = in_array($key, self::MORE_IS_BETTER, true) ? array_filter($values, is_numeric(...)) : [];
            $best = count($figures) > 1 ? (float) max($figures) : 0.0;
            $cells = [];
            foreach ($values as $index => $value) {
                $share = $best > 0 && isset($figures[$index]) ? round($figures[$index] / $best, 3) : null;
                $cells[] = [
                    Parts::value(SpecsText::format($key, $value)),
                    InfoSheets::note($this->entries[$index]->driversFigure($key)),
                    InfoSheets::caveat(Capabilities::caveat($this->devices[$index], $key)),
                    $share ? Html::tag('progress')->with(['value' => $share, 'aria-hidden' => 'true']) : null,
                ];
            }
            $rows[] = $this->row($label, $cells, $values, "$key ");
        }
        return $rows;
    }

    /** @return list<Html|null> the facts that one of the cards has */
    private function hardware(): array
    {
        $rows = [];
        foreach (Fields::facts() as $key => $field) {
            $values = array_map(static fn (DeviceOrCard $one) => $one->card?->hardware->get($key), $this->entries);
            $cells = array_map(static fn ($one): array => [Parts::value(Units::format($field->unit, $one))], $values);
            $isKnown = array_filter($values, is_null(...)) !== $values;
            $rows[] = $isKnown ? $this->row($field->label, $cells, $values, "$key ") : null;
        }
        return $rows;
    }

    /** @return list<Html|null> */
    private function capabilities(): array
    {
        $answers = array_map(static fn (?Device $one): array => $one ? Capabilities::of($one) : [], $this->devices);
        return array_map(fn (string $label): ?Html => $this->row(
            $label,
            array_map(static fn (array $all): array => [Parts::value($all[$label] ?? null)], $answers),
        ), Capabilities::LABELS);
    }

    /** @return array<string, list<Html|null>> by section */
    private function info(): array
    {
        $infos = array_map(static fn (?Device $device): array => $device->info ?? [], $this->devices);
        $sections = [];
        foreach (Info::sections(array_merge(...$infos)) as $title => $merged) {
            foreach (array_diff(array_keys($merged), ['extensions']) as $key) {
                $values = array_map(static fn (array $info): mixed => $info[$key] ?? null, $infos);
                $cells = array_map(static fn ($value): array => [InfoSheets::value($key, $value)], $values);
                $terms = InfoSheets::constants('device', $key);
                $sections[$title][] = $this->row(Html::tag('code', $key), $cells, $values, $terms);
            }
        }
        return $sections;
    }

    /** @return list<Html|null> */
    private function extensions(): array
    {
        $names = array_unique(array_merge(...array_column(array_filter($this->devices), 'extensions')));
        sort($names);
        return array_map(fn (string $name): ?Html => $this->row(Html::tag('code', $name), array_map(
            static fn (?Device $one): array => [match ($one ? Capabilities::hasExtension($one, $name) : null) {
                true => Html::tag('span.yes', 'yes'),
                false => Html::tag('span.quiet', 'no'),
                null => Parts::value(null),
            }],
            $this->devices,
        )), $names);
    }

    /**
     * @param list<list<Html|string|null>> $cells each column's content, of which the first part is the value's text
     * @param list<mixed> $values what the texts were made from, where they may be rounded
     * @param string $terms hidden search terms for the row, each with a space after it
     */
    private function row(Html|string $label, array $cells, array $values = [], string $terms = ''): ?Html
    {
        $exact = array_map(InfoSheets::exact(...), $values);
        $texts = array_map(static fn (array $cell): string => Html::tag('td', $cell[0])->markup(), $cells);
        $digitsByText = [];
        foreach ($exact as $index => $digits) {
            $digitsByText[$texts[$index]][$digits] = true;
        }
        $columns = [];
        foreach ($cells as $index => $cell) {
            // Different numbers that round to the same text get all their digits.
            $isAmbiguous = count($digitsByText[$texts[$index]] ?? []) > 1;
            $digits = $isAmbiguous ? Html::tag('small.exact', " $exact[$index]") : null;
            $columns[] = Html::tag('td', $cell[0], $digits, array_slice($cell, 1));
        }
        $differs = count(array_unique(array_map(static fn (Html $cell): string => $cell->markup(), $columns))) > 1;
        return $this->onlyDifferences && !$differs && count($cells) > 1 ? null : Html::tag(
            $differs ? 'tr.differs' : 'tr',
            Html::tag('th', $label)->with(['scope' => 'row']),
            $columns,
        )->with(['data-row' => trim($terms . implode(' ', array_unique($exact)))]);
    }
}
