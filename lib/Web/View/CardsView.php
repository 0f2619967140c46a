<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Card;
use OpenCL\Finding;
use OpenCL\Format\SpecsText;
use OpenCL\Format\Units;
use OpenCL\Machine;
use OpenCL\Reason;
use OpenCL\Severity;
use OpenCL\Web\AssignedCards;
use OpenCL\Web\Html;
use OpenCL\Web\Severities;
use OpenCL\Web\Totals;

/** The front page: a tile for each card, then the other devices. */
final class CardsView
{
    /** How many tiles stand in a row, by the number of cards. Beyond eight it is five, so two rows hold ten. */
    private const COLUMNS = [1 => 1, 2 => 2, 3 => 3, 4 => 2, 5 => 3, 6 => 3, 7 => 4, 8 => 4];

    private const NO_OPENCL = ['no_loader', 'no_driver', 'no_device', 'nvidia_icd_missing', 'gpu_not_served'];

    public static function page(Machine $machine): Page
    {
        $cards = new AssignedCards($machine);
        return new Page('Cards', [
            Html::tag('h1.unseen', 'Cards'),
            ...($cards->shown === [] ? self::noCards($machine) : self::cards($machine, $cards->shown)),
            self::fold($machine, $cards->folded),
            self::otherDevices($machine),
        ], Page::LIVE, Freshness::sampleTimes($machine, ...$machine->cards()));
    }

    /**
     * @param non-empty-list<Card> $cards
     * @return list<Html|null>
     */
    private static function cards(Machine $machine, array $cards): array
    {
        $totals = Parts::totals(
            ['Cards' => [count($cards) . ' ', ...self::badges($cards)]],
            Totals::of(array_map(static fn (Card $card): array => $card->status->values(), $cards)),
            Severities::tonesOf(...$cards),
        );
        return [
            FindingsView::banner($machine, $machine->findings()),
            count($cards) === 1 ? null : $totals,
            self::tiles($machine, $cards),
            self::noOpenCl($machine),
        ];
    }

    /** Most CUDA servers have no OpenCL driver, which the extension then takes for no fault. */
    private static function noOpenCl(Machine $machine): ?Html
    {
        $isNote = static fn (Finding $finding): bool => in_array($finding->code, self::NO_OPENCL, true);
        $notes = array_filter(Severity::Info->among($machine->findings()), $isNote);
        return $notes === [] || $machine->devices() !== [] ? null : FindingsView::note(reset($notes));
    }

    /** @param non-empty-list<Card> $cards */
    private static function tiles(Machine $machine, array $cards): Html
    {
        return Html::tag('div.tiles', array_map(static fn (Card $card): Html => Tile::of($machine, $card), $cards))
            ->with(['data-columns' => self::COLUMNS[count($cards)] ?? 5, 'data-rows' => count($cards) <= 3 ? 1 : 2]);
    }

    /**
     * @param list<Card> $cards
     * @return list<Html>
     */
    private static function badges(array $cards): array
    {
        $badges = [];
        foreach (Severities::summary($cards) as $tone => $text) {
            $badges[] = Html::link(['view' => 'findings'], $text)->with(['class' => 'badge', 'data-tone' => $tone]);
        }
        return $badges;
    }

    /** @param list<Card> $cards */
    private static function fold(Machine $machine, array $cards): ?Html
    {
        $label = Parts::count(count($cards), 'card')
            . (self::arePassedThrough($cards) ? ' set aside for virtual machines' : ' not given to this container');
        return $cards === [] ? null : Html::tag(
            'details.unassigned',
            Html::tag('summary', Parts::dotted($label, ...array_values(Severities::summary($cards)))),
            self::tiles($machine, $cards),
        );
    }

    /** @param list<Card> $cards */
    private static function arePassedThrough(array $cards): bool
    {
        $isPassedThrough = static fn (Card $card): bool => $card->status->reason === Reason::PassedThrough;
        return $cards !== [] && array_filter($cards, $isPassedThrough) === $cards;
    }

    /** @return list<Html|null> */
    private static function noCards(Machine $machine): array
    {
        [$title, $text] = match (true) {
            self::arePassedThrough($machine->cards()) => [
                'Every GPU is set aside for a virtual machine',
                'Watch each card from inside its machine.',
            ],
            $machine->cards() !== [] => [
                'This container was given no GPU',
                'Start it with a card, or mount the folder of the host\'s monitor to watch them all from here.',
            ],
            Severities::problems($machine->findings()) !== [] => [
                'No GPU was found',
                'The findings below may say why.'
                    . ($machine->isSaved ? '' : ' Once the cause is fixed, this page updates by itself.'),
            ],
            default => [
                'No GPU was found',
                'No OpenCL driver lists one, and no NVIDIA, AMD or Intel GPU is on the PCI bus. '
                    . 'In a container or a virtual machine, a card has to be passed through first.',
            ],
        };
        $demo = Html::tag('p', 'To see a simulated server instead, run ', Html::tag('code', 'php-opencl serve --demo'));
        $findings = $machine->cards() === [] ? $machine->findings() : Severities::problems($machine->findings());
        return [Parts::message('h2', $title, $text, $demo), FindingsView::list($machine, $findings)];
    }

    /** The CPUs, and any device that cannot be placed on one of several like cards. */
    private static function otherDevices(Machine $machine): ?Html
    {
        $rows = [];
        foreach ($machine->devices() as $device) {
            $specs = $device->specs;
            $rows[] = $device->cardId !== null ? null : Html::tag(
                'li.panel',
                Html::tag('span.badge', SpecsText::format('kind', $specs->kind) ?? 'device'),
                ' ',
                Html::link(['view' => 'device', 'id' => $device->id], Parts::name($specs)),
                ' ',
                Html::tag('span.quiet', Parts::dotted(
                    $specs->coreCount === null ? null : Parts::count((int) $specs->coreCount, 'core'),
                    Units::frequency($specs->clockFrequency),
                    Units::bytes($specs->memory),
                    $device->platform->name,
                )),
            )->with(['data-key' => $device->id]);
        }
        return array_filter($rows) === []
            ? null
            : Html::tag('section', Html::tag('h2.unseen', 'Other devices'), Html::tag('ul.cpus', $rows));
    }
}
