<?php

declare(strict_types=1);

namespace OpenCL\Web\View;

use OpenCL\Card;
use OpenCL\Format\Units;
use OpenCL\Partition;
use OpenCL\PartitionKind;
use OpenCL\Process;
use OpenCL\Web\Html;

/** A card's partitions, each with its own figures. */
final class Partitions
{
    /** As many as MIG makes. A card can have dozens of virtual functions. */
    private const ON_TILE = 7;

    public static function name(Partition $partition): string
    {
        return $partition->name ?? $partition->pciAddress ?? 'Partition';
    }

    /** A container that has only MIG instances may not ask the card, and gets their memory and size in its place. */
    public static function standInForCard(Card $card): bool
    {
        return ($card->partitions[0]->kind ?? null) === PartitionKind::Mig
            && $card->status->memoryTotal === array_sum(array_column($card->partitions, 'memory'));
    }

    /** For a tile, those that tell their memory in use. */
    public static function brief(Card $card): ?Html
    {
        $rows = [];
        foreach ($card->partitions as $part) {
            if ($part->memoryUsed !== null && count($rows) < self::ON_TILE) {
                $name = Parts::dotted(self::name($part), Units::percent($part->utilization));
                $rows[] = Html::tag('li', Html::tag('span', $name, ' '), self::memory($part), ' ');
            }
        }
        return $rows === [] ? null : Html::tag('ul.parts.memory_used', $rows);
    }

    public static function table(Card $card): ?Html
    {
        $rows = array_map(static fn (Partition $part): Html => Html::tag(
            'tr',
            Html::tag('th', self::name($part))->with(['scope' => 'row']),
            Html::tag('td', $part->kind->value)->with(['title' => $part->kind->meaning()]),
            Html::tag('td', Parts::value(Units::percent($part->utilization))),
            Html::tag('td.memory_used', self::memory($part)),
            Html::tag('td', Parts::value(Units::bytes($part->memoryFree))),
            Html::tag('td', Parts::value(self::users($part))),
            Html::tag('td', Parts::value(Parts::dotted($part->name ? $part->pciAddress : null, $part->uuid) ?: null)),
            Html::tag('td', $part->environment === [] ? Parts::value(null) : Parts::environment($part->environment)),
        )->with(['data-row' => (string) $part->memory]), $card->partitions);
        $headings = array_map(
            static fn (string $label): Html => Html::tag('th', $label),
            ['Partition', 'Kind', 'Load', 'Memory', 'Free', 'Processes', 'Identity', 'Environment of a job'],
        );
        return $rows === [] ? null : Html::tag(
            'section.panel',
            Parts::table('partitions', 'Partitions', $headings, [Html::tag('tbody', $rows)]),
        )->with(['data-group' => 'Partitions']);
    }

    /** @return list<Html> */
    private static function memory(Partition $partition): array
    {
        $figures = ['memory_used' => $partition->memoryUsed, 'memory_total' => $partition->memory];
        return [Parts::reading($figures, 'memory_used'), Parts::meter($figures, 'memory_used')];
    }

    private static function users(Partition $partition): ?string
    {
        $pid = static fn (Process $process): int => $process->pid;
        return $partition->processes === null ? null : implode(', ', array_map($pid, $partition->processes));
    }
}
