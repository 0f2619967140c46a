<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Card;
use OpenCL\Device;
use OpenCL\Format\SpecsText;
use OpenCL\Kind;
use OpenCL\Machine;
use OpenCL\Specs;
use OpenCL\Web\Capabilities;
use OpenCL\Web\DeviceOrCard;
use OpenCL\Web\Html;
use OpenCL\Web\HttpError;
use OpenCL\Web\Query;
use OpenCL\Web\Severities;

/** All about one device and its card, or about a card that no driver serves. */
final class DeviceView
{
    /** @param bool $hasHistory whether Prometheus holds the past of this machine */
    public static function page(Machine $machine, Query $query, bool $hasHistory): Page
    {
        $id = $query->text('id');
        if ($id === '') {
            throw new HttpError('"id" is missing: give the id of a device or a card.', 400);
        }
        $all = DeviceOrCard::all($machine);
        $entry = DeviceOrCard::find($all, $id)
            ?? throw new HttpError("This machine has no device or card with the id \"$id\".", 404);
        [$card, $device] = [$entry->card, $entry->device];
        // A card's own specs gather what its sensors and all of its drivers know.
        $specs = $card !== null && strcasecmp($card->id, $id) === 0 ? $card->specs : $entry->specs;
        $subtitle = Parts::dotted($specs->vendor, $specs->architecture, $specs->pciAddress);
        $verdict = $card === null || Severities::summary([$card]) === [] ? null : $card->status->health->value;

        return new Page(Parts::dotted($verdict, Parts::name($specs)), [
            Html::tag(
                'header.heading',
                Html::tag('div', Html::tag('h1', Parts::name($specs)), Html::tag('p.quiet', $subtitle)),
                self::actions($entry, $all, $query, $hasHistory),
            ),
            ...($card === null ? [] : self::card($machine, $card, $query)),
            self::remark($entry),
            Html::tag('h2.unseen', 'Specs and driver info'),
            $device === null ? null : self::capabilities($device),
            Html::tag(
                'div.sheets',
                $card === null ? null : CardDetails::hardware($card),
                self::specs($specs, $entry),
                $device === null ? null : InfoSheets::of($device),
            ),
        ], Page::LIVE, $card === null ? [] : Freshness::sampleTimes($machine, $card));
    }

    /** @return list<Html|null> */
    private static function card(Machine $machine, Card $card, Query $query): array
    {
        return [
            FindingsView::list($machine, $card->findings()),
            CardDetails::status($machine, $card),
            Partitions::table($card),
            ProcessesView::table($machine, [$card], $query, ['view' => 'device', 'id' => $query->text('id')]),
            Events::of($machine, $card),
        ];
    }

    /** @param list<DeviceOrCard> $all */
    private static function actions(DeviceOrCard $entry, array $all, Query $query, bool $hasHistory): Html
    {
        $card = $entry->card;
        $drivers = array_map(
            static fn (Device $device): Html
                => Html::link(['view' => 'device', 'id' => $device->id], $device->platform->name ?? $device->id)
                    ->with(['aria-current' => $device === $entry->device ? 'page' : null]),
            $card?->devices() ?? [],
        );
        $button = ['class' => 'button'];
        return Html::tag(
            'div.actions',
            Parts::search($query),
            count($drivers) > 1 ? Html::tag('nav.segments', $drivers)->with(['aria-label' => 'Drivers']) : null,
            $card !== null && $hasHistory
                ? Html::link(['view' => 'history', 'card' => $card->id], 'History')->with($button)
                : null,
            Html::link(['view' => 'compare', 'id' => CompareView::pair($entry, $all)], 'Compare')->with($button),
        );
    }

    /** Says why the view has no driver info, or no live figures. */
    private static function remark(DeviceOrCard $entry): ?Html
    {
        $text = match (true) {
            $entry->device === null => 'No OpenCL device is known to be this card, so there is no driver info.',
            $entry->card === null && $entry->specs->kind === Kind::Gpu
                => 'Nothing tells which of several like cards this device is, so it has no live figures.',
            default => null,
        };
        return $text === null ? null : Html::tag(
            'p.banner',
            Html::tag('span', $text, ' '),
            Html::link(['view' => 'findings'], 'See the findings'),
        )->with(['data-tone' => 'info']);
    }

    private static function capabilities(Device $device): Html
    {
        // The answers are the driver's: a chip can have FP16 that its OpenCL driver does not offer.
        $rows = [InfoSheets::row('Through OpenCL', [$device->platform->name ?? $device->platform->id])];
        foreach (Capabilities::of($device) as $label => $answer) {
            $rows[] = InfoSheets::row($label, [Parts::value($answer)]);
        }
        return Html::tag('dl.capabilities.panel', $rows)->with(['data-group' => 'Capabilities']);
    }

    private static function specs(Specs $specs, DeviceOrCard $entry): Html
    {
        $card = $specs === $entry->card?->specs ? $entry->card : null;
        $isInstance = $entry->card !== null && Partitions::standInForCard($entry->card);
        $rows = $isInstance ? [InfoSheets::row('These are of', ['a MIG instance, not the whole card'])] : [];
        foreach (SpecsText::rows($specs) as $key => ['label' => $label, 'text' => $text, 'source' => $source]) {
            $content = [
                Parts::value($text),
                InfoSheets::note($card === null ? $entry->driversFigure($key) : DeviceOrCard::cardsFigure($card, $key)),
                InfoSheets::caveat(Capabilities::caveat($entry->device, $key)),
                ' ',
                $source === null ? null : Html::tag('span.source', $source),
            ];
            $rows[] = InfoSheets::row($label, $content, $key . ' ' . InfoSheets::exact($specs->get($key)));
        }
        return InfoSheets::sheet('Specs', Html::tag('dl.labelled.specs', $rows));
    }
}
