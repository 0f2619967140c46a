<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

use OpenCL\Metrics\Exporter;

/** Every host and card that Prometheus scrapes, in four queries however many there are. */
final class Fleet
{
    /** Older figures are not shown. A textfile that cron writes each minute stays well within this. */
    public const STALE_SECONDS = 180;

    /** A host that is down has only `up`. It is ours if its job says so, or if it gave our metrics in the last day. */
    public const TARGETS = 'up{job=~".*opencl.*"}'
        . ' or (up and on (job, instance) last_over_time(opencl_host_info[1d]))';

    private const METRICS = [
        'opencl_host_info', 'opencl_host_timestamp_seconds', 'opencl_host_simulated', 'opencl_finding_info',
        'opencl_finding_fix_info', 'opencl_card_info', 'opencl_card_hardware_info', 'opencl_card_reason_info',
    ];

    /** Only the series that are 1 matter, but for one throttle reason whose 0 tells "none" from "not reported". */
    private const WORD_SETS = '{__name__=~"opencl_card_(state|health|throttled)"} == 1'
        . ' or opencl_card_throttled{reason="thermal"}';

    /**
     * The cards that a host listed within the last day and no longer does. Reading all of the day's samples would be
     * the slowest part of the view, so this looks at the last hour and at each full hour before it. The alert, which
     * does read them all, adds a card that came and went between two of those.
     */
    public const MISSING = '(last_over_time(opencl_card_info[1h])'
        . ' or on (instance, card) last_over_time(opencl_card_info[1d:1h])'
        . ' or on (instance, card) ALERTS{alertname="OpenCLCardMissing"})'
        . ' unless on (instance, card) opencl_card_info';

    /**
     * @return list<FleetHost> in natural order
     * @throws PrometheusError
     */
    public static function hosts(Client $client): array
    {
        $figures = array_map(Exporter::metric(...), [...FleetCard::FIGURES, 'sampled_at']);
        $names = implode('|', [...self::METRICS, ...$figures]);
        [$up, $values, $words, $gone] = [...$client->ask(array_map(Api::instant(...), [
            self::TARGETS,
            "{__name__=~\"$names\"}",
            self::WORD_SETS,
            self::MISSING,
        ]))];
        [$targets, $current, $missing] = array_map(self::byHost(...), [$up, [...$values, ...$words], $gone]);

        $instances = array_keys($targets + $current);
        sort($instances, SORT_NATURAL);
        return array_map(static fn (int|string $instance): FleetHost => FleetHost::read(
            (string) $instance,
            new HostSeries(self::withoutFailedJobs($current[$instance] ?? [], $targets[$instance] ?? [])),
            $missing[$instance] ?? [],
        ), $instances);
    }

    /**
     * A series with no instance, such as a recording rule's, is no host's.
     *
     * @param list<Series> $result
     * @return array<list<Series>>
     */
    private static function byHost(array $result): array
    {
        $hosts = [];
        foreach ($result as $series) {
            $hosts[(string) $series->label('instance')][] = $series;
        }
        return array_diff_key($hosts, ['' => true]);
    }

    /**
     * Drops the series of targets that are down. When a host dies while Prometheus restarts, Prometheus does not mark
     * them as stale, and goes on giving them for five minutes.
     *
     * @param list<Series> $current
     * @param list<Series> $targets
     * @return list<Series>
     */
    private static function withoutFailedJobs(array $current, array $targets): array
    {
        $isUp = [];
        foreach ($targets as $target) {
            $job = (string) $target->label('job');
            $isUp[$job] = ($isUp[$job] ?? false) || $target->value() > 0;
        }
        $isCurrent = static fn (Series $series): bool => $isUp[(string) $series->label('job')] ?? true;
        return array_values(array_filter($current, $isCurrent));
    }
}
