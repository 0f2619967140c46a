--TEST--
The activity follows from two samples, holds steady, and is null where the figures do not tell
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../monitor/machine.inc';

use_drivers();
$busy = ['utilization' => 100, 'decoder' => 0];
$idle = ['utilization' => 0, 'decoder' => 0];
// The first four are a real H200's.
$jobs = [
    'one thread spins' => $busy + gpm(0.8),
    'a matrix product' => $busy + gpm(96, 94, 16, 13),
    'a copy on the card' => $busy + gpm(99, 0, 88, 26),
    'a copy from the host' => $busy + gpm(0, 0, 1, 56265),
    'nothing' => $idle + gpm(0),
    'tensor cores ahead of memory' => $busy + gpm(99, 80, 60),
    'copies beside computing' => $busy + gpm(90, 50, 20, 56265),
    'a copy from another card' => $busy + gpm(12, linksIn: 300000),
    'a slow copy on a narrow link' => ['pcie_width' => 4, 'pcie_generation' => 3] + $busy + gpm(0, 0, 0, 1500),
    'a light load' => ['utilization' => 20] + gpm(15),
    'only video' => ['decoder' => 60] + $idle + gpm(0),
    'busy without GPM' => $busy,
    'idle without GPM' => $idle,
    'a share that cannot be' => $busy + gpm(640),
];
use_nvml(array_combine(array_map(fn ($bus) => sprintf('0000:%02x:00.0', $bus), range(1, count($jobs))), $jobs));
$read = fn (array $ini) => json_decode(run_with_sensors('show(array_column(cl_get_cards(true, false), "status"));', [], $ini), true);
$statuses = $read(['opencl.status_span' => 0.15]);
array_map(show_as(...), array_keys($jobs), array_column($statuses, 'activity'));
$gpmKeys = array_flip(preg_grep('/^(compute_unit|occ|tensor|memory_band)|_rate$/', array_keys($statuses[0])));
show(array_map(fn ($value) => round($value, 3), array_intersect_key($statuses[6], $gpmKeys)));
show_as('links', $statuses[7]['link_receive_rate'] / 2 ** 20, $statuses[7]['link_transmit_rate'] / 2 ** 20);
show_as('known from one sample', array_filter(array_intersect_key($read([])[1], $gpmKeys + ['activity' => 0])));
$inProcess = $read(['opencl.status_span' => 0.15, 'opencl.isolate' => 0]);
show_as('same in process', array_column($inProcess, 'activity') === array_column($statuses, 'activity'));

echo "under the monitor\n";
$nvml = use_nvml([$address = '0000:01:00.0' => $idle + gpm(0), '0000:02:00.0' => ['memory_used' => 400 << 20] + $idle + gpm(0)]);
$monitor = new OpenCL\Tests\Monitor($root = file_tree([]), ['interval' => 0.12]);
$status = fn () => json_decode(run_reader('show(cl_get_cards(true, false)[0]["status"]);', $root), true);
$change = function (array $job, array $other) use ($nvml, $address, $status): array {
    update_nvml($nvml, [$address => $job, '0000:02:00.0' => $other]);
    $shows = fn ($status) => round(100 * $status['compute_unit_utilization']) == $job['gpm_2'] ? $status : null;
    return wait_until(fn () => $shows($status()));
};
$first = wait_until(fn () => $status()['held_idle_since']);
show_as('held idle', run_reader('echo json_encode(array_map("is_float", statuses("held_idle_since")));', $root));
show_as('since the same time', $change($idle + gpm(1), $busy + gpm(55))['held_idle_since'] === $first);
$started = $change($busy + gpm(55, 50, 16), $busy + gpm(45));
show_as('a job starts', $started['activity'], $started['held_idle_since']);
$pausedAt = microtime(true);
$paused = $change($busy + gpm(2), $busy + gpm(45));
show_as('it pauses', $paused['activity'] === 'compute' || $paused['sampled_at'] > $pausedAt + 2);
show_as('for long', wait_until(fn () => ($word = $status()['activity']) === 'compute' ? null : $word));
echo 'the other fell just below the threshold: ', run_reader('show(statuses("activity")["pci-02-00-0"]);', $root);
?>
--EXPECT--
one thread spins: "underused"
a matrix product: "compute"
a copy on the card: "memory"
a copy from the host: "transfer"
nothing: "idle"
tensor cores ahead of memory: "compute"
copies beside computing: "compute"
a copy from another card: "transfer"
a slow copy on a narrow link: "transfer"
a light load: null
only video: null
busy without GPM: null
idle without GPM: "idle"
a share that cannot be: null
{"compute_unit_utilization":0.9,"occupancy":0.225,"tensor_utilization":0.5,"memory_bandwidth_utilization":0.2,"pcie_receive_rate":58998128640.0,"pcie_transmit_rate":7374766080.0,"link_receive_rate":0.0,"link_transmit_rate":0.0}
links: 300000.0 150000.0
known from one sample: []
same in process: true
under the monitor
held idle: "{\"pci-01-00-0\":true,\"pci-02-00-0\":false}"
since the same time: true
a job starts: "compute" null
it pauses: true
for long: "underused"
the other fell just below the threshold: "compute"
