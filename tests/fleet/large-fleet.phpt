--TEST--
The page of a large fleet, which reads only a summary of most cards, agrees with the API, which reads everything
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../web/servers.inc';
require_programs('prometheus', 'promtool');
?>
--FILE--
<?php
require __DIR__ . '/samples.inc';

$alert = fn (string $card) => "ALERTS{alertname=\"OpenCLCardMissing\",card=\"$card\"} 1\n";
$alerts = preg_replace('/^up.*/m', '', scraped('shrunk', newest_sample_time(), $alert('pci-02-00-0') . $alert('pci-03-00-0')));
$dashboard = dashboard_of($prometheus = prometheus_with(troubled_fleet() . seventy_hosts() . rtrim($alerts) . "\n"));

$queries = [
    '', 'show=problems&sort=health', 'show=healthy&sort=host&order=desc', 'show=underused', 'q=asleep', 'q=unknown',
    'q=580.10', 'sort=state&order=desc', 'sort=memory_free&order=asc',
];
foreach ($queries as $query) {
    $cards = $dashboard->json("/?api=fleet&$query")['cards'];
    $page = $dashboard->get("/?view=fleet&$query")['body'];
    $first = array_slice($cards, 0, 100);
    $isSame = texts('<tr data-key="(.*?)"', $page) === array_map(fn ($card) => "{$card['host']} {$card['id']}", $first)
        && texts('<td class="driver">(.*?)</td>', $page)
            === array_map(fn ($card) => $card['driver_version'] ?? 'not reported', $first);
    echo "$query: ", $isSame ? 'the same rows' : 'OTHER ROWS', ' of ', count($cards), '; ';
    echo texts('<dt>Cards</dt>(.*?)</dd>', $page)[0], "\n";
}
show_as('a page past the end', texts('class="pages".*?>(.*?)</span>', $dashboard->get('/?view=fleet&page=99')['body']));
show_refusal($dashboard->get('/?view=fleet&page=two'));
?>
--EXPECT--
: the same rows of 572; 572 4 critical 1 warning 2 stale
show=problems&sort=health: the same rows of 7; 7 4 critical 1 warning 2 stale
show=healthy&sort=host&order=desc: the same rows of 563; 563
show=underused: the same rows of 1; 1
q=asleep: the same rows of 1; 1
q=unknown: the same rows of 4; 4 2 stale
q=580.10: the same rows of 1; 1
sort=state&order=desc: the same rows of 572; 572 4 critical 1 warning 2 stale
sort=memory_free&order=asc: the same rows of 572; 572 4 critical 1 warning 2 stale
a page past the end: ["Cards 501 to 572 of 572"]
400 "page" must be a whole number, not "two".
