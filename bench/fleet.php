<?php

// Times the fleet view of 10,000 cards against a real Prometheus, within PHP's default memory limit.
//
// Prometheus is sent every series of 1,250 servers with 8 replayed H100s each, and a day of the two series whose past
// the view reads. One card in a hundred is hot. Loading takes some minutes and 4 GB of memory.

declare(strict_types=1);

use OpenCL\Tests\Server;

require __DIR__ . '/site.inc';

const HOSTS = 1250;
const CARDS = HOSTS * 8;
const SCRAPE_INTERVAL = 15;

function varint(int $number): string
{
    return $number > 127 ? chr($number & 127 | 128) . varint($number >> 7) : chr($number);
}

/** A field of a Protocol Buffers message that holds bytes. */
function field(int $number, string $bytes): string
{
    return chr($number << 3 | 2) . varint(strlen($bytes)) . $bytes;
}

/** Each series of one server: its labels as remote write has them, and its value. */
function series_of(string $instance, string $metrics): Generator
{
    preg_match_all('/^(\w+)(?:\{(.*)\})? (\S+)$/m', "{$metrics}up 1\n", $lines, PREG_SET_ORDER);
    foreach ($lines as [, $name, $text, $value]) {
        preg_match_all('/(\w+)="((?:[^"\\\\]|\\\\.)*)"/', $text, $pairs);
        $labels = ['__name__' => $name, 'job' => 'opencl', 'instance' => $instance];
        $labels += array_combine($pairs[1], $pairs[2]);
        ksort($labels);
        $label = fn (string $key, string $text) => field(1, field(1, $key) . field(2, $text));
        yield [implode(array_map($label, array_keys($labels), $labels)), $value, $name];
    }
}

/** Stores a scrape of each series at each time. Loading a day as OpenMetrics text would take many gigabytes. */
function store(Server $prometheus, array $series, array $times): void
{
    $sample = fn (float $value, int $time) => field(2, "\x09" . pack('e', $value) . "\x10" . varint($time * 1000));
    $samples = [];
    foreach (array_chunk($series, 1000) as $batch) {
        $message = '';
        foreach ($batch as [$labels, $value, $name]) {
            $isTime = str_ends_with($name, '_timestamp_seconds');
            $message .= field(1, $labels . $samples["$name $value"]
                ??= implode(array_map(fn ($time) => $sample($isTime ? $time : (float) $value, $time), $times)));
        }
        // Snappy, as one literal.
        $content = varint(strlen($message)) . "\xfc" . pack('V', strlen($message) - 1) . $message;
        file_get_contents("http://$prometheus->address/api/v1/write", context: stream_context_create([
            'http' => ['method' => 'POST', 'header' => 'Content-Type: application/x-protobuf', 'content' => $content],
        ]));
    }
}

$cards = array_map(fn ($load) => ['utilization' => $load], [0, 5, 30, 60, 87, 95, 99, 100]);
$healthy = php_opencl($machine = h100_machine($cards), 'metrics')['out'];
$ill = php_opencl(h100_machine(array_replace($cards, [7 => ['temperature' => 95]])), 'metrics')['out'];
$series = [];
for ($host = 0; $host < HOSTS; $host++) {
    array_push($series, ...series_of("gpu$host.example.com:8420", $host % 25 < 2 ? $ill : $healthy));
}

$folder = file_tree(['empty.yml' => '']);
$address = free_address();
$options = ["--config.file=$folder/empty.yml", "--storage.tsdb.path=$folder/data", "--web.listen-address=$address"];
$prometheus = new Server(['prometheus', ...$options, '--web.enable-remote-write-receiver'], address: $address);
wait_until(fn () => $prometheus->get('/-/ready')['status'] === 200);
$lasting = array_filter($series, fn ($one) => in_array($one[2], ['opencl_host_info', 'opencl_card_info'], true));
for ($time = time() - 86400; $time < time() - 2400; $time += 1800) {
    store($prometheus, $lasting, range($time, $time + 1800 - SCRAPE_INTERVAL, SCRAPE_INTERVAL));
}
// These reach into the future, so that the figures stay fresh while they are loaded and the views are timed.
store($prometheus, $series, range(time() - 450, time() + 450, SCRAPE_INTERVAL));
printf("%d cards on %d hosts, %d series\n", CARDS, HOSTS, count($series));

// Prometheus goes on compacting the day for a while.
$cpuSeconds = fn () => (float) texts('\nprocess_cpu_seconds_total (\S+)', $prometheus->get('/metrics')['body'])[0];
wait_until(function () use ($cpuSeconds) {
    $before = $cpuSeconds();
    sleep(2);
    return $cpuSeconds() - $before < 0.1;
}, 120);

$dashboard = serve($machine, ['OPENCL_PROMETHEUS_URL' => "http://$address"], ['memory_limit' => '128M']);
$routes = [
    '/?view=fleet' => ['Cards 1 to 100 of ' . CARDS, 1, 1],
    '/?view=fleet&show=problems' => ['<td class="host">', CARDS / 100, 1],
    '/?view=fleet&sort=power&page=100' => ['<td class="host">', 100, 1],
    '/?view=fleet&q=h100+0000:02' => ['of ' . HOSTS, 1, 1],
    '/?api=fleet&format=csv' => [',NVIDIA H100', CARDS, null],
    '/?api=fleet' => ['"health":', CARDS, null],
];
foreach ($routes as $path => [$mark, $count, $target]) {
    $times = array_map(fn () => seconds(function () use ($dashboard, $path, $mark, $count) {
        $response = $dashboard->get($path);
        $response['status'] === 200 || show_refusal($response);
        substr_count($response['body'], $mark) === $count || throw new RuntimeException("$path lacks cards");
    }), range(1, $target === null ? 3 : 11));
    row("$path, median (against 2 s)", duration(median($times)), median($times) / 2, $target);
    // About every fourth request meets Prometheus's garbage collector.
    row('  the slowest', duration(max($times)), max($times) / 2);
}
unset($dashboard, $prometheus);
