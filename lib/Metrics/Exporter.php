<?php

declare(strict_types=1);

namespace OpenCL\Metrics;

use OpenCL\Card;
use OpenCL\Device;
use OpenCL\Field;
use OpenCL\Fields;
use OpenCL\FieldValues;
use OpenCL\Finding;
use OpenCL\Health;
use OpenCL\Machine;
use OpenCL\Severity;
use OpenCL\State;

/** A machine as Prometheus metrics. Figures carry only the card's id, so that a new name starts no new series. */
final class Exporter
{
    private const SAMPLE_TIME = 'opencl_card_sample_timestamp_seconds';

    private function __construct(private readonly Exposition $metrics)
    {
    }

    public static function text(Machine $machine): string
    {
        // Take one sample, so that a card's health agrees with its findings and figures.
        $machine = $machine->snapshot();
        $exporter = new self(new Exposition());
        $exporter->addHost($machine);
        foreach ($machine->cards() as $card) {
            $exporter->addIdentity($card);
            $exporter->addPartitions($card);
            $exporter->addStatus($card);
        }
        foreach ($machine->devices() as $device) {
            $exporter->addDevice($device);
        }
        $exporter->addFindings($machine->findings(), array_column($machine->cards(), 'id'));
        return $exporter->metrics->text();
    }

    /** The metric of a figure, or of "sampled_at". */
    public static function metric(string $key): string
    {
        return $key === 'sampled_at' ? self::SAMPLE_TIME : (string) Fields::figures()[$key]->metric;
    }

    private function addHost(Machine $machine): void
    {
        $this->metrics->add('opencl_host_info', 'The machine, and the version of the extension.', [
            'hostname' => $machine->host,
            'version' => $machine->version,
        ], 1);
        $help = 'Unix time at which these metrics were written.';
        $this->metrics->add('opencl_host_timestamp_seconds', $help, [], $machine->time);
        $help = '1 for the demo, of which no figure is real.';
        $this->metrics->add('opencl_host_simulated', $help, [], $machine->isSimulated ? 1 : null);
    }

    private function addIdentity(Card $card): void
    {
        $id = ['card' => $card->id];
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
        $this->addFields(Fields::facts(), $card->hardware, $id);
        $this->metrics->add('opencl_card_devices', 'OpenCL devices that serve the card.', $id, count($card->devices()));
        $help = '0 for a card that this process was not given, as in a container.';
        $this->metrics->add('opencl_card_assigned', $help, $id, $card->assigned);
    }

    private function addPartitions(Card $card): void
    {
        $help = 'MIG instances, virtual functions and compute partitions of the card.';
        $this->metrics->add('opencl_card_partitions', $help, ['card' => $card->id], count($card->partitions));
        foreach ($card->partitions as $position => $partition) {
            $id = ['card' => $card->id, 'partition' => (string) $position];
            $this->metrics->add('opencl_card_partition_info', 'A partition of a card.', $id + [
                'kind' => $partition->kind->value,
                'name' => $partition->name,
                'uuid' => $partition->uuid,
                'pci_address' => $partition->pciAddress,
            ], 1);
            $help = 'Memory that belongs to the partition.';
            $this->metrics->add('opencl_card_partition_memory_bytes', $help, $id, $partition->memory);
        }
    }

    private function addStatus(Card $card): void
    {
        [$id, $status] = [['card' => $card->id], $card->status];
        $help = '1 for the state that the card is in.';
        $this->metrics->addSet('opencl_card_state', $help, $id, 'state', State::known(), [$status->state]);
        if ($status->reason !== null) {
            $help = 'Why the card\'s state is not ok.';
            $this->metrics->add('opencl_card_reason_info', $help, $id + ['reason' => $status->reason->value], 1);
        }
        $help = '1 for the verdict on the card.';
        $this->metrics->addSet('opencl_card_health', $help, $id, 'health', Health::known(), [$status->health]);
        $this->addFields(Fields::figures(), $status, $id);
        $this->metrics->add(self::SAMPLE_TIME, 'Unix time at which the card was read.', $id, $status->sampledAt);
    }

    /**
     * @param array<string, Field> $fields
     * @param array<string, string> $id
     */
    private function addFields(array $fields, FieldValues $values, array $id): void
    {
        foreach ($values->values() as $key => $value) {
            [$name, $help] = [$fields[$key]->metric, $fields[$key]->meaning];
            if ($name === null || is_string($value)) {
                continue;
            }
            if (is_array($value)) {
                $this->metrics->addSet($name, $help, $id, 'reason', $fields[$key]->unit->words(), $value);
            } elseif ($value instanceof \BackedEnum) {
                $this->metrics->addSet($name, $help, $id, 'state', $fields[$key]->unit->words(), [$value]);
            } else {
                $this->metrics->add($name, $help, $id, $value);
            }
        }
    }

    private function addDevice(Device $device): void
    {
        $this->metrics->add('opencl_device_info', 'An OpenCL device, and the card behind it.', [
            'device' => $device->id,
            'card' => $device->cardId,
            'platform' => $device->platform->id,
            'name' => $device->specs->name,
            'kind' => $device->specs->kind?->value,
            'driver_version' => $device->driverVersion,
        ], 1);
    }

    /**
     * A finding's message is left out: it holds figures, so each scrape would start a new series.
     *
     * @param list<Finding> $findings
     * @param list<string> $cardIds
     */
    private function addFindings(array $findings, array $cardIds): void
    {
        foreach (Severity::cases() as $severity) {
            $labels = ['severity' => $severity->value];
            $count = count($severity->among($findings));
            $this->metrics->add('opencl_findings', 'Findings of the diagnosis.', $labels, $count);
        }
        foreach ($findings as $finding) {
            $kind = ['code' => $finding->code, 'severity' => $finding->severity->value];
            $labels = $kind + ['subject' => $finding->subject];
            $this->metrics->add('opencl_finding_info', 'A finding of the diagnosis.', $labels, 1);
            if ($finding->fix !== '') {
                $labels += ['fix' => $finding->fix];
                $this->metrics->add('opencl_finding_fix_info', 'What to do about a finding.', $labels, 1);
            }
            if (in_array($finding->subject, $cardIds, true)) {
                $labels = ['card' => $finding->subject] + $kind;
                $this->metrics->add('opencl_card_finding_info', 'A finding about the card.', $labels, 1);
            }
        }
    }
}
