<?php

// Samples for a real Prometheus or VictoriaMetrics to start with, made of the exporter's own text.
// Samples that are loaded like this carry no staleness markers, just like those from before a restart.

declare(strict_types=1);

use OpenCL\Machine;
use OpenCL\Metrics\Exporter;
use OpenCL\Tests\Server;

require_once __DIR__ . '/../web/machines.inc';
require_once __DIR__ . '/../../lib/autoload.php';

/** VictoriaMetrics shows nothing of the last 30 seconds. The time lies inside a step, not on its edge. */
function newest_sample_time(): int
{
    return intdiv(time(), 15) * 15 - 37;
}

/** The metrics of a host at a time. $cards holds changes to a healthy status, or to 'name', 'driver' and 'uuid'. */
function exported(int $time, array $cards, array $findings = []): string
{
    $machine = ['host' => 'node', 'time' => $time, 'version' => '1.1.0', 'cards' => [], 'findings' => $findings];
    foreach ($cards as $index => $changes) {
        $id = sprintf('pci-%02x-00-0', $index + 1);
        $changes += ['name' => 'NVIDIA H100', 'driver' => '580.178.04', 'state' => 'ok'];
        $machine['platforms'] = [['id' => 'cuda']];
        $machine['devices'][] = [
            'info' => ['id' => "cuda-$index", 'driver_version' => $changes['driver']],
            'platform' => 'cuda',
            'card' => $id,
        ];
        $machine['cards'][] = [
            'id' => $id,
            'specs' => ['name' => $changes['name'], 'vendor' => 'NVIDIA', 'architecture' => 'Hopper']
                + ['pci_address' => sprintf('0000:%02x:00.0', $index + 1), 'uuid' => $changes['uuid'] ?? null],
            'hardware' => ['driver_version' => $changes['driver']],
            'status' => $changes + ['health' => 'ok', 'sampled_at' => $time] + ($changes['state'] !== 'ok' ? [] : [
                'utilization' => 0.5,
                'memory_used' => 30 << 30,
                'memory_total' => 80 << 30,
                'temperature' => 60,
                'power' => 400,
                'power_limit' => 700,
                'throttle_reasons' => [],
                'ecc_errors' => 0,
            ]),
        ];
    }
    return Exporter::text(Machine::fromArray($machine));
}

/** The metrics of a saved machine with one card, whose id is "a". */
function metrics_of_card(array $card, array $findings = []): string
{
    $inventory = ['time' => 1700000000.5, 'cards' => [['id' => 'a'] + $card], 'findings' => $findings];
    return Exporter::text(Machine::fromArray($inventory + ['devices' => [], 'platforms' => []]));
}

/** The names among the metrics that the docs do not mention. */
function undocumented(string $metrics): array
{
    $docs = file_get_contents(PROJECT_ROOT . '/docs/figures.md') . file_get_contents(PROJECT_ROOT . '/docs/fleet.md');
    preg_match_all('/^# TYPE (\w+)/m', $metrics, $names);
    return array_values(array_filter($names[1], fn ($name) => !str_contains($docs, "`$name`")));
}

/** What a release itself wrote for a server with one H100, moved to this time. */
function exported_by(string $release, int $time): string
{
    $text = file_get_contents(__DIR__ . "/metrics-$release.prom");
    return preg_replace('/(_timestamp_seconds\S*) \S+/', "$1 $time", $text);
}

/** What one scrape stores, as OpenMetrics lines. Null is a scrape that failed. */
function scraped(string $instance, int $time, ?string $metrics, string $job = 'opencl'): string
{
    $text = preg_replace('/^#.*\n/m', '', $metrics ?? '') . 'up ' . (int) ($metrics !== null) . "\n";
    return preg_replace_callback(
        '/^(\w+)(?:\{(.*)\})? (\S+)$/m',
        fn ($m) => "$m[1]{job=\"$job\",instance=\"$instance\"" . ($m[2] === '' ? '' : ",$m[2]") . "} $m[3] $time",
        $text,
    );
}

/** One host of each kind that the fleet view must tell apart. */
function troubled_fleet(): string
{
    $now = newest_sample_time();
    $finding = fn (string $code, string $severity, string $subject, string $fix = '')
        => compact('code', 'severity', 'subject', 'fix');
    $throttles = ['power_cap', 'thermal', 'hardware_slowdown'];
    $ill = exported($now, [
        ['temperature' => 86, 'utilization' => 0.99, 'health' => 'warning', 'throttle_reasons' => $throttles],
        ['ecc_errors' => 7, 'utilization' => 0, 'health' => 'critical'],
    ], [
        $finding('driver_crashed', 'error', '/etc/OpenCL/vendors/amd.icd', 'sudo apt reinstall rocm-opencl-icd'),
        $finding('card_hot', 'warning', 'pci-01-00-0', '# Check the fans.'),
        $finding('card_throttled', 'warning', 'pci-01-00-0'),
        $finding('ecc_uncorrected', 'error', 'pci-02-00-0', "# Stop the card's jobs, then:\nsudo nvidia-smi -r -i 1"),
    ]);
    return implode([
        // Its own limit lies higher, so this card is healthy at 86 °C.
        scraped('gpu-node-rack12-017.example.com:8420', $now, exported($now, [
            ['temperature' => 86, 'memory_free' => 49 << 30, 'driver' => '580.10'],
            ['state' => 'asleep', 'health' => 'unknown', 'name' => '=HYPERLINK("x"),<b>'],
        ])),
        scraped('gpu-node-rack12-018.example.com:8420', $now, $ill),
        scraped('died', $now - 30, exported($now - 30, [[]])),
        scraped('died', $now, null),
        scraped('no-verdict', $now, exported_by('1.0.0', $now)),
        // It lost a card five hours ago, one twenty minutes ago, and one too long ago to count.
        scraped('shrunk', $now - 3 * 86400, exported($now - 3 * 86400, [[], [], [], []])),
        scraped('shrunk', $now - 18000, exported($now - 18000, [[], [], []])),
        scraped('shrunk', $now - 1200, exported($now - 1200, [[], []])),
        scraped('shrunk', $now, exported($now, [['memory_used' => 70 << 30, 'activity' => 'underused']])),
        scraped('10.0.0.5:8420', $now, null),
        scraped('unwatched', $now, exported($now, [['utilization' => 0, 'activity' => 'idle']], [
            $finding('card_held_idle', 'info', 'pci-01-00-0'),
            $finding('monitor_down', 'warning', '/run/php-opencl/monitor'),
        ])),
        scraped('stuck', $now, exported($now, [
            ['sampled_at' => $now - 600],
            ['sampled_at' => $now - 600, 'state' => 'unresponsive', 'reason' => 'timeout', 'health' => 'critical'],
        ], [$finding('card_unresponsive', 'error', 'pci-02-00-0')])),
        scraped('textfile', $now, exported($now - 600, [[]]), 'node'),
        scraped('not-ours', $now, '', 'node'),
        "opencl_host_info{job=\"recording-rule\"} 1 $now\n",
    ]);
}

/** The last 50 minutes of a host that is scraped at an interval. $metrics takes a scrape's age and time. */
function scraped_repeatedly(string $instance, int $interval, callable $metrics): string
{
    $text = '';
    for ($age = 3000, $now = newest_sample_time(); $age >= 0; $age -= $interval) {
        $scrape = $metrics($age, $now - $age);
        $text .= $scrape === null ? '' : scraped($instance, $now - $age, $scrape);
    }
    return $text;
}

/** Hosts whose history is easy to misread. */
function hosts_with_history(): string
{
    $peak = fn (int $age) => $age === 900 ? 97 : 60;
    $now = newest_sample_time();
    $lost = ['state' => 'lost', 'health' => 'critical'];
    return implode([
        scraped_repeatedly('peak', 15, fn ($age, $time) => exported($time, [['temperature' => $peak($age)]])),
        // Nothing is stored for four minutes, right after one scrape at full load.
        scraped_repeatedly('gap', 15, fn ($age, $time) => $age < 1500 && $age > 1245
            ? null
            : exported($time, [['utilization' => $age === 1500 ? 1 : 0]])),
        scraped_repeatedly('lost', 15, fn ($age, $time) => exported($time, [$age < 1200 ? $lost : []])),
        scraped_repeatedly('upgraded', 15, fn ($age, $time) => $age > 1000
            ? exported_by($age > 2000 ? '1.0.0' : '1.1.0', $time)
            : exported($time, [[]])),
        // It was scraped once, was down for three minutes, and has been scraped once since.
        ...array_map(
            fn ($age) => scraped('restarted', $now - $age, $age > 0 && $age < 195 ? null : exported($now - $age, [[]])),
            range(195, 0, 15),
        ),
        scraped_repeatedly('replaced', 15, fn ($age, $time) => $age < 1500 && $age > 1200 ? null : exported($time, [
            $age > 1200 ? ['name' => 'NVIDIA H100', 'uuid' => '1'] : ['name' => 'NVIDIA B200', 'uuid' => '2'],
            ['name' => $age > 1200 ? 'NVIDIA GH100' : 'NVIDIA H100', 'uuid' => '3'],
        ])),
        scraped_repeatedly('seldom', 60, fn ($age, $time) => exported($time, [[]])),
        // Cron writes each minute until half an hour ago, the last time at full load.
        scraped_repeatedly('cron', 15, fn ($age, $time) => exported(
            $time + $age - max(1800, (int) ceil($age / 60) * 60),
            [['utilization' => $age <= 1800 ? 1 : 0]],
        )),
    ]);
}

/** Six hours whose sums are known, which ended on a full hour. */
function hosts_with_usage(): string
{
    $start = (intdiv(time(), 3600) - 7) * 3600;
    $holder = fn (string $user, int $gibibytes, float $load, array $more = [])
        => ['pid' => 1, 'user' => $user, 'memory_used' => $gibibytes << 30, 'utilization' => $load] + $more;
    $card = fn (float $load, int $watts, array ...$processes)
        => ['utilization' => $load, 'power' => $watts, 'processes' => $processes];
    $scrapes = [];
    for ($second = 7; $second < 6 * 3600; $second += 60) {
        $time = $start + $second;
        $metrics = exported($time, [match (true) {
            $second < 2 * 3600 => $card(1, 600, $holder('ada', 40, 1, ['job' => '1'])),
            $second < 4 * 3600
                => $card(0.5, 400, $holder('ada', 30, 0, ['job' => '2']), $holder('bob', 10, 0.5, ['pod' => '0f3c'])),
            $second > 5 * 3600 + 300 && $second < 5 * 3600 + 660 => $card(1, 100, $holder('=eve', 1, 1)),
            default => $card(0, 100),
        }]);
        // It is down in the fifth hour. In the first, two jobs scrape it.
        $scrapes[] = scraped('shared', $time, intdiv($second, 3600) === 4 ? null : $metrics);
        $scrapes[] = $second < 3600 ? scraped('shared', $time, $metrics, 'second') : '';
        // It is scraped every five minutes, for an hour.
        $seldom = $second < 3600 && $second % 300 === 7;
        $scrapes[] = $seldom ? scraped('seldom', $time, exported($time, [$card(1, 1000, $holder('dan', 1, 1))])) : '';
        // It is scraped twice as often, for two hours, and lists no processes.
        foreach ($second < 2 * 3600 ? [$time, $time + 30] : [] as $often) {
            $scrapes[] = scraped('released', $often, exported_by('1.0.0', $often));
        }
        // Its textfile was last written after an hour.
        $written = min($time, $start + 3600);
        $scrapes[] = scraped('textfile', $time, exported($written, [$card(0, 100, $holder('carol', 1, 0))]), 'node');
    }
    // It has never answered. A day ends with its last whole ten minutes, also if those pass during the test.
    foreach ([540, 1140] as $second) {
        $scrapes[] = scraped('dead', (intdiv(time(), 600) - 1) * 600 + $second, null);
    }
    $unread = '/^opencl_(card_(state|health|thr|memory|hardware)|find|device).*\n/m';
    return preg_replace($unread, '', implode($scrapes));
}

/** Too many cards to read each in detail. Each draws a watt more than the one before. */
function seventy_hosts(): string
{
    $now = newest_sample_time();
    $cards = fn (int $host) => array_map(fn ($watts) => ['power' => $watts], range($host * 8 + 1, $host * 8 + 8));
    return implode(array_map(fn ($host) => scraped("gpu$host.lab", $now, exported($now, $cards($host))), range(0, 69)));
}

function prometheus_with(string $samples): Server
{
    return prometheus([], 'unused', past: $samples);
}

function victoria_metrics_with(string $samples): Server
{
    $address = free_address();
    $options = ["-httpListenAddr=$address", '-storageDataPath=' . temp_folder(), '-memory.allowedBytes=200MB'];
    $server = new Server(['victoria-metrics', ...$options], address: $address);
    wait_until(fn () => $server->get('/api/v1/query?query=up')['status'] === 200);
    file_get_contents("http://$address/api/v1/import/prometheus", context: stream_context_create(['http' => [
        'method' => 'POST',
        'header' => 'Content-Type: text/plain',
        'content' => preg_replace('/\d$/m', '${0}000', $samples),
    ]]));
    $rows = substr_count($samples, "\n");
    wait_until(fn () => str_contains($server->get('/metrics')['body'], "\nvm_rows_added_to_storage_total $rows\n"));
    $server->get('/internal/force_flush');
    return $server;
}

/** A dashboard on a machine with no GPU, which asks this server. */
function dashboard_of(Server $prometheus, array $env = []): Server
{
    return serve(['env' => ['OCL_ICD_VENDORS' => '/nonexistent'], 'ini' => []], $env + [
        'OPENCL_PROMETHEUS_URL' => "http://$prometheus->address",
    ]);
}
