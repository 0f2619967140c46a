<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

use OpenCL\Metrics\Exporter;

/**
 * The query for each thing that the fleet knows of its hosts and cards.
 *
 * With 10,000 cards, Prometheus takes about as long to join two metrics as to send three. So each query reads one
 * metric, and leaves out the cards for which it has nothing to say.
 */
final class FleetQueries
{
    /** A host that is down has only `up`. It is ours if its job says so, or if it gave our metrics in the last day. */
    public const TARGETS = 'up{job=~".*opencl.*"} or up and on (job, instance) (last_over_time(opencl_host_info[1h])'
        . ' or last_over_time(opencl_host_info[1d:1h]) or ALERTS{alertname="OpenCLHostDown"})';

    /** All that the totals, the problems and the map of hosts need. */
    public const SUMMARY = [
        'up', 'host', 'host_age', 'simulated', 'findings', 'card', 'card_last_day', 'health', 'silent', 'overdue',
        'utilization', 'memory_used', 'memory_total', 'temperature', 'power', 'power_limit',
    ];

    /** The rest of a card's row. */
    public const DETAILS = [
        'state', 'reason', 'age', 'driver_version', 'activity', 'memory_free', 'ecc_errors', 'throttle_reasons',
    ];

    public const EVERYTHING = [...self::SUMMARY, ...self::DETAILS, 'fixes'];

    /** For the keys whose answer lies in labels: the metric, a further matcher, and the labels by their key. */
    public const WORDS = [
        'host' => ['opencl_host_info', '', ['hostname' => 'hostname']],
        'card' => ['opencl_card_info', '', self::IDENTITY],
        'health' => ['opencl_card_health', 'health!="unknown"', ['health' => 'health']],
        'state' => ['opencl_card_state', '', ['state' => 'state']],
        'reason' => ['opencl_card_reason_info', '', ['reason' => 'reason']],
        'activity' => ['opencl_card_activity', '', ['activity' => 'state']],
        'driver_version' => ['opencl_card_hardware_info', '', ['driver_version' => 'driver_version']],
    ];

    public const IDENTITY = [
        'name' => 'name', 'vendor' => 'vendor', 'architecture' => 'architecture', 'pci_address' => 'pci_address',
        'uuid' => 'uuid',
    ];

    /** @param string $hosts a matcher for the label "instance" */
    public static function target(string $key, string $hosts): string
    {
        if ($key === 'card_last_day') {
            return Api::seenSince("opencl_card_info{{$hosts}}", time() - 86400);
        }
        $labels = match ($key) {
            'findings', 'fixes' => ['code', 'severity', 'subject', 'fix'],
            'throttle_reasons' => ['reason'],
            default => self::WORDS[$key][2] ?? [],
        };
        // Other labels, of which Kubernetes adds many, would only make the answer larger.
        $by = implode(', ', ['job', 'instance', 'card', ...array_values($labels)]);
        return Api::instant("max by ($by) (" . self::series($key, $hosts) . ')');
    }

    private static function series(string $key, string $hosts): string
    {
        if (isset(self::WORDS[$key])) {
            [$metric, $matcher] = self::WORDS[$key];
            return "$metric{" . rtrim("$hosts,$matcher", ',') . '} == 1';
        }
        $age = 'time() - ' . Exporter::metric('sampled_at') . "{{$hosts}}";
        return match ($key) {
            'up' => "up{{$hosts}} and (" . self::TARGETS . ')',
            'host_age' => "time() - opencl_host_timestamp_seconds{{$hosts}}",
            'simulated' => "opencl_host_simulated{{$hosts}}",
            'findings' => "opencl_finding_info{{$hosts}}",
            'fixes' => "opencl_finding_fix_info{{$hosts}}",
            'silent' => "opencl_card_state{{$hosts},state=\"ok\"} == 0",
            'age' => $age,
            'overdue' => "$age > " . Fleet::STALE_SECONDS,
            // The 0 of one reason tells "none" from "not reported".
            'throttle_reasons' => "opencl_card_throttled{{$hosts}} == 1"
                . " or opencl_card_throttled{{$hosts},reason=\"thermal\"}",
            default => Exporter::metric($key) . "{{$hosts}}",
        };
    }
}
