<?php

// Prints the fleet and its history, which must read the same whichever server stores the samples.

declare(strict_types=1);

use OpenCL\Tests\Server;

require_once __DIR__ . '/samples.inc';

function show_fleet(Server $dashboard): void
{
    $fleet = $dashboard->json('/api.php?view=fleet');
    foreach ($fleet['hosts'] as $host) {
        echo "{$host['host']}: ", implode(' ', [$host['state'], ...array_column($host['findings'], 'code')]), "\n";
        foreach (array_filter($fleet['cards'], fn ($card) => $card['host'] === $host['host']) as $card) {
            $free = $card['memory_free'] === null ? null : $card['memory_free'] >> 30;
            $facts = ['state' => $card['state'], 'health' => $card['health'], 'free GiB' => $free]
                + ['°C' => $card['temperature'], 'driver' => $card['driver_version']];
            echo "  {$card['id']}: ", labelled($facts), "\n";
        }
    }
    echo 'totals: ', labelled(array_map(fn ($total) => round($total, 2), $fleet['totals'])), "\n";
}

/** Some steps from the first value on, as runs of equal points: value×steps. */
function runs(array $points, int $steps): string
{
    $runs = [];
    foreach (array_slice($points, array_key_first(array_filter($points, is_numeric(...))), $steps) as $point) {
        $last = array_key_last($runs);
        $last !== null && $runs[$last][0] === $point ? $runs[$last][1]++ : $runs[] = [$point, 1];
    }
    return implode(' ', array_map(fn ($run) => ($run[0] ?? 'gap') . "×$run[1]", $runs));
}

function show_history(Server $dashboard): void
{
    $history = fn (string $host, string $range) => $dashboard->json("/api.php?view=history&host=$host&range=$range");
    foreach (['1h', '6h', '24h', '7d'] as $range) {
        ['times' => $times, 'cards' => [$card]] = $history('peak', $range);
        ['mean' => $mean, 'highest' => $highest] = $card['summary']['temperature'];
        echo "peak in $range: ", labelled([
            'times' => count($times),
            'values' => count($card['figures']['temperature']),
            'mean' => round($mean),
            'highest' => $highest,
            'highest point' => max($card['peaks']['temperature']),
        ]), "\n";
    }
    $figures = ['gap' => 'utilization', 'lost' => 'memory_used', 'seldom' => 'power', 'cron' => 'utilization'];
    $figures += ['upgraded' => 'power', 'restarted' => 'power'];
    foreach ($figures as $host => $key) {
        [$card] = $history($host, '1h')['cards'];
        ['mean' => $mean, 'limit' => $limit] = $card['summary'][$key];
        echo "$host, $key: ", runs($card['figures'][$key], $host === 'restarted' ? 14 : 180), '; ';
        echo labelled(['mean' => round($mean, $mean < 1 ? 2 : 0), 'limit' => $limit]), "\n";
    }
    foreach (['1h', '7d'] as $range) {
        foreach ($history('replaced', $range)['cards'] as $card) {
            $former = array_column($card['replacements'], 'former_name');
            echo "replaced in $range, {$card['id']}: {$card['name']}, formerly [", implode(', ', $former), "]\n";
        }
    }
}

function show_usage(Server $dashboard): void
{
    foreach ([['user', 'day'], ['job', 'day'], ['host', 'day'], ['user', 'week'], ['host', 'month']] as [$by, $range]) {
        ['rows' => $rows, 'totals' => $totals] = $dashboard->json("/api.php?view=usage&by=$by&range=$range");
        echo "by $by, in a $range: ", implode(' ', array_keys($totals)), "\n";
        $text = fn ($value) => is_numeric($value) ? round((float) $value, 3) : $value ?? '-';
        foreach ([...$rows, ['total', ...$totals]] as $row) {
            echo '  ', implode(' ', array_map($text, $row)), "\n";
        }
        foreach ($totals as $key => $total) {
            abs(array_sum(array_column($rows, $key)) - $total) < 1e-5 || print("  $key does not add up\n");
        }
    }
    echo implode(texts('<p class="quiet">(Not counted.*?)</p>', $dashboard->get('/?view=usage')['body'])), "\n";
}

function labelled(array $values): string
{
    return implode(', ', array_map(fn ($label, $value) => "$label " . ($value ?? '-'), array_keys($values), $values));
}
