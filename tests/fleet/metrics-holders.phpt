--TEST--
The metrics divide a card among its users, jobs and pods, within a bound and with no pid, and show what is reserved
--FILE--
<?php
require __DIR__ . '/samples.inc';

function show_holders(string $case, array $status, array $card = []): void
{
    $status += ['state' => 'ok', 'utilization' => 0.8, 'power' => 400, 'memory_total' => 80];
    $text = metrics_of_card($card + ['status' => $status]);
    echo "$case\n";
    foreach (preg_grep('/^opencl_(holder_|card_(holders|reserv))/', explode("\n", $text)) as $line) {
        echo '  ', preg_replace(['/^opencl_|card="a",?/', '/\{\}/', '/(\.\d{4})\d+$/'], ['', '', '$1'], $line), "\n";
    }
    undocumented($text) === [] || show_as('not in the docs', undocumented($text));
}

$process = fn (?string $user, ?int $memory, ?float $load = null, array $more = [])
    => ['pid' => 4242, 'user' => $user, 'memory_used' => $memory, 'utilization' => $load] + $more;

show_holders('processes are off', []);
show_holders('nobody', ['processes' => []]);
show_holders('one holds most, and another does the work', ['processes' => [
    $process('ada', 20, 0, ['job' => '4711']),
    $process('ada', 10, 0, ['job' => '4711']),
    $process('root', 10, 0.5, ['pod' => '0f3c']),
]]);
show_holders('the driver tells no amounts', ['power' => null, 'processes' => [$process('ada', 1), $process(null, null)]]);
show_holders('others may be hidden', ['processes' => [$process('ada', 1)], 'processes_complete' => false]);

$instances = ['partitions' => [['uuid' => 'MIG-1', 'memory' => 40], ['uuid' => 'MIG-2', 'memory' => 10]]];
show_holders('a MIG instance', ['utilization' => null, 'processes' => [$process('ada', 1, null, ['partition' => 1])]], $instances);
show_holders('reserved', [], $instances + ['reservations' => [
    ['since' => 300, 'memory' => 5, 'partition' => 'MIG-1', 'user' => 'ada', 'pid' => 1],
    ['since' => 200, 'memory' => 7, 'partition' => 'MIG-1', 'user' => 'ada', 'pid' => 2],
    ['since' => 100, 'partition' => 'MIG-2'],
]]);

$crowd = array_map(fn ($number) => $process("user$number", $number), range(1, 100));
$text = metrics_of_card(['status' => ['state' => 'ok', 'power' => 400, 'processes' => $crowd]]);
foreach (['memory_used_bytes', 'held_ratio', 'power_watts'] as $name) {
    preg_match_all("/^opencl_holder_$name\S+user=\"(.*)\"\} (\S+)/m", $text, $series);
    show_as("$name of 100 users: series, the last, the sum", count($series[1]), end($series[1]), round(array_sum($series[2]), 6));
}
?>
--EXPECT--
processes are off
  card_reservations 0
nobody
  card_holders 0
  card_reservations 0
one holds most, and another does the work
  card_holders 2
  holder_memory_used_bytes{user="ada",slurm_job="4711"} 30
  holder_memory_used_bytes{user="root",pod_uid="0f3c"} 10
  holder_utilization_ratio{user="ada",slurm_job="4711"} 0
  holder_utilization_ratio{user="root",pod_uid="0f3c"} 0.5
  holder_held_ratio{user="ada",slurm_job="4711"} 0.75
  holder_held_ratio{user="root",pod_uid="0f3c"} 0.25
  holder_busy_ratio{user="ada",slurm_job="4711"} 0
  holder_busy_ratio{user="root",pod_uid="0f3c"} 0.8
  holder_power_watts{user="ada",slurm_job="4711"} 0
  holder_power_watts{user="root",pod_uid="0f3c"} 400
  card_reservations 0
the driver tells no amounts
  card_holders 2
  holder_memory_used_bytes{user="ada"} 1
  holder_held_ratio{user="ada"} 0.5
  holder_held_ratio 0.5
  holder_busy_ratio{user="ada"} 0.4
  holder_busy_ratio 0.4
  card_reservations 0
others may be hidden
  holder_memory_used_bytes{user="ada"} 1
  card_reservations 0
a MIG instance
  card_holders 1
  holder_memory_used_bytes{user="ada"} 1
  holder_held_ratio{user="ada"} 0.125
  holder_power_watts{user="ada"} 50
  card_reservations 0
reserved
  card_reservations 3
  card_reserved_memory_bytes{partition="0",user="ada"} 12
  card_reserved_memory_bytes{partition="1"} 10
  card_reserved_timestamp_seconds{partition="0",user="ada"} 200
  card_reserved_timestamp_seconds{partition="1"} 100
memory_used_bytes of 100 users: series, the last, the sum: 16 "(others)" 5050.0
held_ratio of 100 users: series, the last, the sum: 16 "(others)" 1.0
power_watts of 100 users: series, the last, the sum: 16 "(others)" 400.0
