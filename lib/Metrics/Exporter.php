<?php

declare(strict_types=1);

namespace OpenCL\Metrics;

use OpenCL\Device;
use OpenCL\Fields;
use OpenCL\Machine;
use OpenCL\Sampling;
use OpenCL\Severity;

/** A machine as Prometheus metrics. */
final class Exporter
{
    private const SAMPLE_TIME = 'opencl_card_sample_timestamp_seconds';

    /** It leaves PHP half a second of the two in which the metrics should come. */
    private const LEAST_DRIVER_SECONDS = 1.5;

    private function __construct(private readonly Exposition $metrics)
    {
    }

    public static function text(Machine $machine): string
    {
        // Take one sample, so that a card's health agrees with its findings and figures.
        $machine = self::snapshot($machine);
        $exporter = new self(new Exposition());
        $exporter->addHost($machine);
        $exporter->addSampling($machine->sampling());
        foreach ($machine->cards() as $card) {
            CardMetrics::add($exporter->metrics, $card);
        }
        foreach ($machine->devices() as $device) {
            $exporter->addDevice($device);
        }
        $exporter->addFindings($machine);
        return $exporter->metrics->text();
    }

    /** The metric of a figure, or of "sampled_at". */
    public static function metric(string $key): string
    {
        return $key === 'sampled_at' ? self::SAMPLE_TIME : (string) Fields::figures()[$key]->metric;
    }

    /**
     * With a monitor, only an OpenCL driver can hold up a scrape. The monitor knows how long the drivers take when they
     * are well, so a hung one need not get all of opencl.timeout, and a slow one is not taken for hung.
     */
    private static function snapshot(Machine $machine): Machine
    {
        // Only a running monitor has a history. Without one, sampling() would wait for the sensors by itself.
        $hasMonitor = $machine->history(1) !== [] && $machine->sampling()->isMonitorUp === true;
        $seconds = $hasMonitor ? max(self::LEAST_DRIVER_SECONDS, 2 * $machine->sampling()->probeDuration) : INF;
        $usual = (string) ini_get('opencl.timeout');
        if ($seconds >= (float) $usual || !function_exists('ini_set')) {
            return $machine->snapshot();
        }
        ini_set('opencl.timeout', (string) round($seconds, 1));
        try {
            return $machine->snapshot();
        } finally {
            ini_set('opencl.timeout', $usual);
        }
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

    private function addSampling(Sampling $sampling): void
    {
        $help = '1 while the monitor runs, and 0 for one that has died or stalled.';
        $this->metrics->add('opencl_monitor_up', $help, [], $sampling->isMonitorUp);
        foreach ($sampling->sources as $name => $source) {
            $this->metrics->addAll('opencl_source_', ['source' => (string) $name], [
                'success' => ['Whether the source\'s last round succeeded.', $source['success']],
                'duration_seconds' => ['How long the source\'s last round took.', $source['duration']],
            ]);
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

    /** A finding's message is left out: it holds figures, so each scrape would start a new series. */
    private function addFindings(Machine $machine): void
    {
        $findings = $machine->findings();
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
            if ($machine->card($finding->subject) !== null) {
                $labels = ['card' => $finding->subject] + $kind;
                $this->metrics->add('opencl_card_finding_info', 'A finding about the card.', $labels, 1);
            }
        }
    }
}
