<?php

declare(strict_types=1);

namespace OpenCL\Metrics;

use OpenCL\Card;
use OpenCL\Field;
use OpenCL\Fields;
use OpenCL\FieldValues;
use OpenCL\Health;
use OpenCL\State;

/** One card's metrics. Figures carry only the card's id, so that a new name starts no new series. */
final class CardMetrics
{
    /** @var array{card: string} */
    private readonly array $id;

    private function __construct(private readonly Exposition $metrics, private readonly Card $card)
    {
        $this->id = ['card' => $card->id];
    }

    public static function add(Exposition $metrics, Card $card): void
    {
        $own = new self($metrics, $card);
        $own->addIdentity();
        $own->addPartitions();
        $own->addStatus();
        $own->addHolders();
        $own->addReservations();
    }

    private function addIdentity(): void
    {
        [$card, $id] = [$this->card, $this->id];
        $this->metrics->add('opencl_card_info', 'A physical GPU or accelerator.', $id + [
            'name' => $card->specs->name,
            'vendor' => $card->specs->vendor,
            'architecture' => $card->specs->architecture,
            'pci_address' => $card->specs->pciAddress,
            'uuid' => $card->specs->uuid,
        ], 1);
        $labels = [];
        foreach (Fields::facts() as $key => $fact) {
            $value = $card->hardware->get($key);
            $labels[$key] = $fact->isMetricLabel && is_scalar($value) ? (string) $value : null;
        }
        $this->metrics->add('opencl_card_hardware_info', 'The card\'s board, firmware and driver.', $id + $labels, 1);
        $this->addFields(Fields::facts(), $card->hardware);
        $this->metrics->add('opencl_card_devices', 'OpenCL devices that serve the card.', $id, count($card->devices()));
        $help = '0 for a card that this process was not given, as in a container.';
        $this->metrics->add('opencl_card_assigned', $help, $id, $card->assigned);
    }

    private function addPartitions(): void
    {
        $help = 'MIG instances, virtual functions and compute partitions of the card.';
        $this->metrics->add('opencl_card_partitions', $help, $this->id, count($this->card->partitions));
        foreach ($this->card->partitions as $position => $partition) {
            $id = $this->id + ['partition' => (string) $position];
            $this->metrics->add('opencl_card_partition_info', 'A partition of a card.', $id + [
                'kind' => $partition->kind->value,
                'name' => $partition->name,
                'uuid' => $partition->uuid,
                'pci_address' => $partition->pciAddress,
            ], 1);
            $this->metrics->addAll('opencl_card_partition_', $id, [
                'memory_bytes' => ['Memory that belongs to the partition.', $partition->memory],
                'memory_used_bytes' => ['Memory of the partition that is in use.', $partition->memoryUsed],
                'memory_free_bytes' => ['Memory of the partition that is free.', $partition->memoryFree],
                'utilization_ratio' => ['Share of time that the partition was busy.', $partition->utilization],
            ]);
        }
    }

    private function addStatus(): void
    {
        [$id, $status] = [$this->id, $this->card->status];
        $help = '1 for the state that the card is in.';
        $this->metrics->addSet('opencl_card_state', $help, $id, 'state', State::known(), [$status->state]);
        if ($status->reason !== null) {
            $help = 'Why the card\'s state is not ok.';
            $this->metrics->add('opencl_card_reason_info', $help, $id + ['reason' => $status->reason->value], 1);
        }
        $help = '1 for the verdict on the card.';
        $this->metrics->addSet('opencl_card_health', $help, $id, 'health', Health::known(), [$status->health]);
        $this->addFields(Fields::figures(), $status);
        $help = 'Unix time at which the card was read.';
        $this->metrics->add(Exporter::metric('sampled_at'), $help, $id, $status->sampledAt);
    }

    /** @param array<string, Field> $fields */
    private function addFields(array $fields, FieldValues $values): void
    {
        foreach ($values->values() as $key => $value) {
            [$name, $help] = [$fields[$key]->metric, $fields[$key]->meaning];
            if ($name === null || is_string($value)) {
                continue;
            }
            if (is_array($value)) {
                $this->metrics->addSet($name, $help, $this->id, 'reason', $fields[$key]->unit->words(), $value);
            } elseif ($value instanceof \BackedEnum) {
                $this->metrics->addSet($name, $help, $this->id, 'state', $fields[$key]->unit->words(), [$value]);
            } else {
                $this->metrics->add($name, $help, $this->id, $value);
            }
        }
    }

    private function addHolders(): void
    {
        $status = $this->card->status;
        $holders = Holder::of($this->card);
        // Where other users' processes are hidden, those that show would be charged for the whole card.
        $isDivided = $status->processes !== null && $status->processesComplete !== false;
        $part = static fn (float $share, int|float|null $whole): ?float
            => $isDivided && $whole !== null ? $share * $whole : null;
        $help = 'Holders of the card, where all its processes are known.';
        $this->metrics->add('opencl_card_holders', $help, $this->id, $isDivided ? count($holders) : null);
        foreach ($holders as $holder) {
            $this->metrics->addAll('opencl_holder_', $this->id + $holder->labels, [
                'memory_used_bytes' => ['Memory that a user, job or pod uses on the card.', $holder->memory],
                'utilization_ratio' => ['The loads of its processes, added up.', $holder->utilization],
                'held_ratio' => ['The share of the card that it holds.', $part($holder->heldShare, 1)],
                'busy_ratio' => ['Its part of the card\'s load.', $part($holder->workShare, $status->utilization)],
                'power_watts' => ['Its part of the card\'s power.', $part($holder->workShare, $status->power)],
            ]);
        }
    }

    private function addReservations(): void
    {
        $reservations = $this->card->reservations();
        $count = $reservations === null ? null : count($reservations);
        $this->metrics->add('opencl_card_reservations', 'Reservations on the card.', $this->id, $count);
        $groups = [];
        foreach ($reservations ?? [] as $reservation) {
            $position = array_key_first(array_filter($this->card->partitions, $reservation->isOn(...)));
            $whole = $position === null ? $this->card->status->memoryTotal : $this->card->partitions[$position]->memory;
            $labels = ['partition' => $position === null ? null : "$position", 'user' => $reservation->user];
            $key = implode("\0", $labels);
            $groups[$key]['labels'] = $labels;
            $groups[$key]['sizes'][] = $reservation->memory ?? $whole;
            $groups[$key]['times'][] = $reservation->since;
        }
        foreach ($groups as ['labels' => $labels, 'sizes' => $sizes, 'times' => $times]) {
            $this->metrics->addAll('opencl_card_reserved_', $this->id + $labels, [
                'memory_bytes' => ['Memory that is reserved.', in_array(null, $sizes, true) ? null : array_sum($sizes)],
                'timestamp_seconds' => ['Unix time at which the oldest reservation began.', min($times)],
            ]);
        }
    }
}
