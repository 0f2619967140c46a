<?php

// Usage: grafana.php host|fleet

declare(strict_types=1);

use OpenCL\Activity;
use OpenCL\Fields;
use OpenCL\Generators\GrafanaPanels;
use OpenCL\Metrics\Exporter;
use OpenCL\Prometheus\Fleet;
use OpenCL\Unit;

require __DIR__ . '/../../lib/autoload.php';
require __DIR__ . '/GrafanaPanels.php';

const OUR_TARGETS = 'up{job=~".*opencl.*"} or last_over_time(opencl_host_info[1d])'
    . ' or ALERTS{alertname="OpenCLHostDown"}';
const STALE_HOSTS = 'time() - opencl_host_timestamp_seconds > ' . Fleet::STALE_SECONDS;
const STALE_CARDS = 'time() - opencl_card_sample_timestamp_seconds > ' . Fleet::STALE_SECONDS;

/** Leaves out the series of hosts that are down or stale, which Prometheus may still give. */
function live(string $query): string
{
    return "$query unless on (job, instance) (up == 0) unless on (job, instance) (" . STALE_HOSTS . ')';
}

/** A figure of the chosen hosts' cards, without those that are down or stale. */
function figure(string $key, string $hosts): string
{
    $series = Exporter::metric($key) . "{{$hosts}}";
    return "$series unless on (job, instance) (up == 0) unless on (job, instance, card) (" . STALE_CARDS . ')';
}

function unit(string $key): string
{
    return match (Fields::figures()[$key]->unit) {
        Unit::Ratio => 'percentunit',
        Unit::Bytes => 'bytes',
        Unit::ByteRate => 'binBps',
        Unit::Celsius => 'celsius',
        Unit::Watts => 'watt',
        Unit::Hertz => 'hertz',
        default => 'none',
    };
}

function countOf(string $query): string
{
    return "count($query) or vector(0)";
}

/** The aggregation over cards: the mean of a ratio, the highest temperature, or else the sum. */
function total(string $key): string
{
    return ['percentunit' => 'avg', 'celsius' => 'max'][unit($key)] ?? 'sum';
}

function addSummary(GrafanaPanels $panels, string $hosts, ?string $hostLink): void
{
    $cards = static fn (string $health): string
        => countOf(live("opencl_card_health{{$hosts},health=\"$health\"} == 1"));
    $ours = "up{{$hosts}} and on (job, instance) (" . OUR_TARGETS . ')';
    $stale = "opencl_host_info{{$hosts}} and on (job, instance) (" . STALE_HOSTS . ')';
    $panels->stat('Hosts down', countOf("($ours) == 0"), alarm: 'red');
    $panels->stat('Hosts stale', countOf($stale), alarm: 'orange');
    $panels->stat('Cards', countOf(live("opencl_card_info{{$hosts}}")));
    $missing = "group by (instance, card) (last_over_time(opencl_card_info{{$hosts}}[1d]))"
        . ' unless on (instance, card) opencl_card_info and on (instance) (' . live("opencl_host_info{{$hosts}}") . ')';
    $panels->stat('Cards missing', countOf($missing), alarm: 'red');
    $panels->stat('Critical cards', $cards('critical'), alarm: 'red');
    $panels->stat('Cards with a warning', $cards('warning'), alarm: 'orange');
    foreach (['Mean load' => 'utilization', 'Hottest' => 'temperature'] as $title => $key) {
        $panels->stat($title, total($key) . '(' . figure($key, $hosts) . ')', unit($key));
    }

    $columns = [];
    foreach (['utilization', 'memory_used', 'memory_free', 'temperature', 'power'] as $key) {
        $query = 'max by (instance, card) (' . figure($key, $hosts) . ')';
        $columns[Fields::figures()[$key]->label] = [$query, unit($key)];
    }
    $labels = ['name' => 'info', 'health' => 'health', 'state' => 'state', 'driver_version' => 'hardware_info'];
    $activities = live("opencl_card_activity{{$hosts}} == 1");
    $panels->table(
        'Cards',
        ['instance' => 'Host', 'card' => 'Card', 'name' => 'Name', 'health' => 'Health', 'state' => 'State']
            + ['activity' => 'Activity', 'driver_version' => 'Driver'],
        [...array_map(
            static fn (string $label, string $metric): string
                => "group by (instance, card, $label) (" . live("opencl_card_$metric{{$hosts}} == 1") . ')',
            array_keys($labels),
            $labels,
        ), "group by (instance, card, activity) (label_replace($activities, 'activity', '\$1', 'state', '(.*)'))"],
        $columns,
        $hostLink,
    );
    $panels->table(
        'Findings',
        ['instance' => 'Host', 'severity' => 'Severity', 'code' => 'Code', 'subject' => 'Subject'],
        [live("opencl_finding_info{{$hosts},severity!=\"info\"}")],
        hostLink: $hostLink,
    );
}

$isFleet = ($argv[1] ?? '') === 'fleet';
$hosts = $isFleet ? 'instance=~"$instance"' : 'instance="$instance"';
$panels = new GrafanaPanels();
addSummary($panels, $hosts, $isFleet ? '/d/opencl-host?var-instance=${__value.raw}&${datasource:queryparam}' : null);

$activities = figure('activity', $hosts);
$meaning = implode(' ', array_map(
    static fn (Activity $word): string => "$word->value: {$word->meaning()} {$word->advice()}",
    Activity::known(),
));
$panels->chart('Cards by activity', $meaning, "sum by (state) ($activities)", 'none', 'state');
$held = 'sum by (user) (' . live("opencl_holder_held_ratio{{$hosts}}") . ')';
$panels->chart('Cards held by user', 'Needs opencl.processes=on.', $held, 'none', 'user');

$detailed = [
    'memory_utilization', 'memory_temperature', 'clock_frequency', 'fan', 'compute_unit_utilization',
    'tensor_utilization', 'memory_bandwidth_utilization', 'pcie_receive_rate',
];
foreach (Fields::figures() as $key => $field) {
    if ($field->isCharted || (!$isFleet && in_array($key, $detailed, true))) {
        $query = ($isFleet ? total($key) . ' by (instance)' : 'max by (card)') . ' (' . figure($key, $hosts) . ')';
        $title = $field->label . ($isFleet ? ' by host (' . total($key) . ')' : '');
        $panels->chart($title, $field->meaning, $query, unit($key), $isFleet ? 'instance' : 'card');
    }
}

echo json_encode([
    'uid' => $isFleet ? 'opencl-fleet' : 'opencl-host',
    'title' => $isFleet ? 'GPU fleet' : 'GPU host',
    'description' => 'The metrics of php-opencl.',
    'tags' => ['php-opencl'],
    'schemaVersion' => 39,
    'graphTooltip' => 1,
    'refresh' => '30s',
    'time' => ['from' => 'now-1h', 'to' => 'now'],
    'templating' => ['list' => [
        ['name' => 'datasource', 'label' => 'Prometheus', 'type' => 'datasource', 'query' => 'prometheus'],
        [
            'name' => 'instance',
            'label' => 'Host',
            'type' => 'query',
            'datasource' => GrafanaPanels::DATASOURCE,
            'query' => 'label_values(opencl_host_info, instance)',
            'refresh' => 2,
            'sort' => 1,
            ...($isFleet ? ['multi' => true, 'includeAll' => true, 'allValue' => '.+'] : []),
        ],
    ]],
    'panels' => $panels->panels,
], JSON_PRETTY_PRINT | JSON_UNESCAPED_SLASHES | JSON_THROW_ON_ERROR), "\n";
