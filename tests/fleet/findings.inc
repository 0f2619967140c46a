<?php

// Follows each finding of tests/health/machines.inc from its sensor to all that monitoring systems read.

declare(strict_types=1);

require_once __DIR__ . '/../health/machines.inc';
require_once __DIR__ . '/../web/servers.inc';

/** The alerts that each finding raises on a card that was healthy before, with their severities. */
const ALERTS = [
    'card_lost' => ['OpenCLCardLost' => 'critical'],
    'card_unresponsive' => ['OpenCLCardLost' => 'critical'],
    'nvml_mismatch' => ['OpenCLCardCritical' => 'critical', 'OpenCLCardUnwatched' => 'warning'],
    'ecc_uncorrected' => ['OpenCLCardEccErrors' => 'critical'],
    'card_hot' => ['OpenCLCardHot' => 'warning'],
    'card_throttled' => ['OpenCLCardThrottled' => 'warning'],
    'sensors_denied' => ['OpenCLCardWarning' => 'warning', 'OpenCLCardUnwatched' => 'warning'],
    'no_kernel_driver' => ['OpenCLCardWarning' => 'warning', 'OpenCLCardUnwatched' => 'warning'],
    'nvml_missing' => ['OpenCLCardWarning' => 'warning', 'OpenCLCardUnwatched' => 'warning'],
    'device_rights_lost' => ['OpenCLCardWarning' => 'warning', 'OpenCLCardUnwatched' => 'warning'],
    'card_not_assigned' => ['OpenCLCardUnwatched' => 'warning'],
    'no_sensors' => ['OpenCLCardUnwatched' => 'warning'],
];

/** Those of every other finding, by its verdict. */
const USUAL_ALERTS = [
    'critical' => ['OpenCLCardCritical' => 'critical'],
    'warning' => ['OpenCLCardWarning' => 'warning'],
];

/** Prints the findings whose verdict is one of these, each with its healthy twin. */
function follow_findings(string ...$verdicts): void
{
    use_drivers();
    $twins = [];
    foreach (HEALTH_MACHINES as $code => $machine) {
        if (in_array($machine['health'], $verdicts, true)) {
            $ill = observe($machine);
            $twin = $twins[serialize($machine['twin'])] ??= observe($machine['twin']);
            echo "$code: {$ill['summary']}\n  twin: {$twin['summary']}\n";
            $alerts = ALERTS[$code] ?? USUAL_ALERTS[$machine['health']] ?? [];
            echo '  alerts: ', test_alerts($twin['metrics'], $ill['metrics'], $alerts), "\n";
        }
    }
}

/** @return array{summary: string, metrics: string} what `check`, the health route and the metrics say of a machine */
function observe(array $description): array
{
    $setUp = use_health_machine($description);
    $machine = ['env' => [], 'ini' => ['opencl.system_root' => $setUp['root']]];
    $server = serve($machine);
    $health = $server->get('/health');
    $healthCodes = implode(' ', array_column(json_decode($health['body'])->findings, 'code'));
    $metrics = $server->get('/metrics')['body'];
    $matches = fn (string $pattern) => preg_match_all("/^$pattern$/m", $metrics, $all) ? implode(' ', $all[1]) : '';
    $summary = [
        'check exits ' . php_opencl($machine, 'check')['status'],
        "route {$health['status']} [$healthCodes]",
        'metrics ' . $matches('opencl_card_health\{.*health="(\w+)"\} 1')
            . ' [' . $matches('opencl_card_finding_info\{.*code="(\w+)".*') . ']',
    ];
    $xidErrors = $matches('opencl_card_xid_errors_total\S+ (\d+)');
    $summary = $xidErrors === '' ? $summary : [...$summary, "Xid errors $xidErrors"];
    return ['summary' => implode(', ', $summary), 'metrics' => $metrics];
}

/**
 * Has promtool run the shipped rules on a host that is healthy for ten minutes, ill for ten, and then healthy again.
 *
 * @return string the alerts, if exactly these fire and only while it is ill, or else promtool's complaint
 */
function test_alerts(string $healthy, string $ill, array $alerts): string
{
    [$healthy, $ill] = [values_by_series($healthy), values_by_series($ill)];
    $series = [];
    foreach (array_keys($healthy + $ill) as $name) {
        $phase = fn (array $values) => isset($values[$name]) ? "$values[$name]x9" : 'stale _x9';
        $series[] = ['series' => $name, 'values' => "{$phase($healthy)} {$phase($ill)} {$phase($healthy)}"];
    }
    $firing = [];
    foreach ($alerts as $name => $severity) {
        $firing[] = ['labels' => "{alertname=\"$name\",severity=\"$severity\",alertstate=\"firing\"}", 'value' => 1];
    }
    $query = 'group by (alertname, severity, alertstate) (ALERTS)';
    $expect = fn (string $time, array $samples) => ['eval_time' => $time, 'expr' => $query, 'exp_samples' => $samples];
    $folder = file_tree(['test.json' => json_encode([
        'rule_files' => [PROJECT_ROOT . '/deploy/alerts.yml'],
        'tests' => [[
            'interval' => '1m',
            'input_series' => $series,
            'promql_expr_test' => [$expect('9m', []), $expect('19m', $firing), $expect('20m', [])],
        ]],
    ], JSON_UNESCAPED_SLASHES)]);
    $result = run(['promtool', 'test', 'rules', "$folder/test.json"]);
    return $result['status'] === 0 ? (implode(' ', array_keys($alerts)) ?: 'none') : $result['err'];
}

/** The values in a host's metrics, by the series that Prometheus would store. */
function values_by_series(string $metrics): array
{
    preg_match_all('/^(\w+)(?:\{(.*)\})? (\S+)$/m', "{$metrics}up 1\n", $lines, PREG_SET_ORDER);
    $values = [];
    foreach ($lines as [, $name, $labels, $value]) {
        $values["$name{job=\"opencl\",instance=\"gpu1\",$labels}"] = $value;
    }
    return $values;
}
