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
    /** All that the totals, the problems and the map of hosts need. Each may depend on those before it. */
    public const SUMMARY = [
        'host_last_day', 'host_alert', 'up', 'host', 'host_age', 'simulated', 'findings', 'card', 'card_alert',
        'illness', 'reason', 'overdue', 'utilization', 'memory_used', 'memory_total', 'temperature', 'power',
        'power_limit',
    ];

    /** The rest of a card's row. */
    public const DETAILS = [
        'card_last_day', 'health', 'state', 'age', 'driver_version', 'activity', 'memory_free', 'ecc_errors',
        'throttle_reasons',
    ];

    /** For the keys whose answer lies in labels: the metric, a further matcher, and the labels by their key. */
    public const WORDS = [
        'host' => ['opencl_host_info', '', ['hostname' => 'hostname']],
        'card' => ['opencl_card_info', '', self::IDENTITY],
        'illness' => ['opencl_card_health', 'health=~"warning|critical",', ['health' => 'health']],
        'health' => ['opencl_card_health', 'health="ok",', ['health' => 'health']],
        'state' => ['opencl_card_state', '', ['state' => 'state']],
        'reason' => ['opencl_card_reason_info', '', ['reason' => 'reason']],
        'activity' => ['opencl_card_activity', '', ['activity' => 'state']],
        'driver_version' => ['opencl_card_hardware_info', '', ['driver_version' => 'driver_version']],
    ];

    public const IDENTITY = [
        'name' => 'name', 'vendor' => 'vendor', 'architecture' => 'architecture', 'pci_address' => 'pci_address',
        'uuid' => 'uuid',
    ];

    /** @param string $hosts a matcher for the label "instance", or '' for all */
    public static function target(string $key, string $hosts): string
    {
        if ($key === 'host_last_day' || $key === 'card_last_day') {
            $metric = $key === 'host_last_day' ? 'opencl_host_info' : 'opencl_card_info';
            return Api::seenSince("$metric{{$hosts}}", time() - 86400);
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
            return "$metric{{$matcher}$hosts}" . (str_ends_with($metric, '_info') ? '' : ' == 1');
        }
        $sampledAt = Exporter::metric('sampled_at') . "{{$hosts}}";
        return match ($key) {
            'up' => "up{{$hosts}}",
            'host_alert' => "ALERTS{alertname=\"OpenCLHostDown\",$hosts}",
            'card_alert' => "ALERTS{alertname=\"OpenCLCardMissing\",$hosts}",
            'host_age' => "time() - opencl_host_timestamp_seconds{{$hosts}}",
            'simulated' => "opencl_host_simulated{{$hosts}}",
            'findings' => "opencl_finding_info{{$hosts}}",
            'fixes' => "opencl_finding_fix_info{{$hosts}}",
            'age' => "time() - $sampledAt",
            'overdue' => "time() - ($sampledAt < time() - " . Fleet::STALE_SECONDS . ')',
            // The 0 of one reason tells "none" from "not reported".
            'throttle_reasons' => "opencl_card_throttled{{$hosts}} == 1"
                . " or opencl_card_throttled{reason=\"thermal\",$hosts}",
            default => Exporter::metric($key) . "{{$hosts}}",
        };
    }
}
