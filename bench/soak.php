<?php

// The load test of scripts/check/load. Every answer must be whole and right and hold the first card's incident, no
// request may wait for ever, the workers' memory and descriptors must stay flat, and nothing may be left behind.

declare(strict_types=1);

require __DIR__ . '/site.inc';
require __DIR__ . '/monitor.inc';

const WORKERS = 6;
const PAGE = <<<'PHP'
    mt_rand(0, 20000) || cl_refresh();
    $inventory = cl_get_inventory(true);
    $infos = array_column($inventory['devices'], 'info');
    $sum = crc32(implode(array_map(fn ($info) => $info['id'] . $info['extensions'] . count($info), $infos)));
    $statuses = array_column($inventory['cards'], 'status');
    $codes = implode(',', array_diff(array_column($inventory['findings'], 'code'), ['monitor_down']));
    $from = cl_get_sampling()['monitor'] === 'up' ? 'monitor' : 'own';
    echo count($infos), " $sum ", array_sum(array_column($statuses, 'power')), " $codes. $from";
    PHP;

/** These come before one page in fifty, and print only what is wrong. */
const RESERVING = <<<'PHP'
    $reservation = OpenCL\Machine::local()->reserve(cards: 2);
    $locks = [];
    foreach ($reservation->cards ?? [] as $card) {
        $isAlone = flock($locks[] = fopen(WITNESSES . "/$card->id", 'c'), LOCK_EX | LOCK_NB);
        echo $isAlone && $card->id !== 'pci-01-00-0' ? '' : "$card->id was not free ";
    }
    usleep(2000);
    $locks = [];
    mt_rand(0, 1) || $reservation?->release();
    PHP;
const ASKING = <<<'PHP'
    try {
        $health = OpenCL\Machine::remote(REMOTE, token: 'secret')->health();
        echo $health->found === 8 && $health->state === OpenCL\Health::Critical ? '' : "remote: $health->summary ";
    } catch (OpenCL\Exception\RemoteFailed $error) {
        echo $error->getMessage(), ' ';
    }
    PHP;

/** Resident kilobytes that are the workers' own, and their descriptors, once they are idle. */
function footprint(int $master): array
{
    $workers = wait_until(fn () => count($pids = children_of($master)) === WORKERS && !array_merge(
        ...array_map('children_of', $pids),
    ) ? $pids : null);
    sleep(1);
    $own = fn ($pid) => (int) explode('RssAnon:', file_get_contents("/proc/$pid/status"))[1];
    return [max(array_map($own, $workers)), max(array_map(fn ($pid) => count(glob("/proc/$pid/fd/*")), $workers))];
}

function kill_one_of(array $pids): int
{
    return (int) ($pids && posix_kill($pids[array_rand($pids)], 9));
}

$wanted = (int) ($argv[1] ?? 1000000);
$moods = ['good' => recording('Moody', [[]]), 'crashes' => 'crash-on-load', 'hangs' => 'hang-on-load'];
$machine = h100_machine(array_fill(0, 8, []), ['moody' => $moods['good']]);
$vendors = $machine['env']['OCL_ICD_VENDORS'];
$ini = ['opencl.max_age' => 0.5, 'opencl.timeout' => 1.5, 'opencl.status_max_age' => 0.1];
$ini['opencl.monitor'] = in_memory_folder() . '/monitor';
$startMonitor = fn () => new OpenCL\Tests\Monitor(
    $machine['ini']['opencl.system_root'],
    ['file' => $ini['opencl.monitor'], 'interval' => 0.1],
    env: $machine['env'],
);
$ini['opencl.reservations'] = in_memory_folder() . '/reservations';
chmod(dirname($ini['opencl.reservations']), 01777);
chmod($witnesses = in_memory_folder(), 0777);

// The incident must outlast every monitor that is killed.
$monitor = $startMonitor();
update_nvml($machine['env']['LD_LIBRARY_PATH'], by_bus([['xids' => [79]], ...array_fill(0, 7, [])]));
wait_until(fn () => str_contains(run_php(PAGE, $ini + $machine['ini'], $machine['env']), 'xid_hardware'));
$monitor->stop();
$monitor = null;
update_nvml($machine['env']['LD_LIBRARY_PATH'], by_bus(array_fill(0, 8, [])));

// The right answers are those of a process that nothing disturbs.
$right = [];
foreach (array_reverse($moods) as $recording) {
    install_driver($vendors, 'moody', $recording);
    $right[] = '200 ' . run_php(PAGE, $ini + $machine['ini'], $machine['env']);
}

// On a cold start, a worker's time may run out while another still waits for the hung driver.
array_unshift($right, str_replace('driver_timeout,xid_hardware', 'xid_hardware,probe_running', $right[0]));
$right = [...preg_replace('/own$/', 'monitor', $right), ...$right];

$remote = serve($machine, ['OPENCL_DASHBOARD_TOKEN' => 'secret'], $ini);
$page = "require 'lib/autoload.php'; const WITNESSES = '$witnesses', REMOTE = 'http://$remote->address/';\n"
    . '$dice = mt_rand(1, 100); if ($dice === 1) {' . RESERVING . '} elseif ($dice === 2) {' . ASKING . '}' . PAGE;
$fpm = start_fpm($machine, WORKERS, $ini);
$site = start_site($fpm, ['page.php' => $page]);
$answers = $footprints = $seen = [];
$events = array_fill_keys(['workers killed', 'children killed', 'monitors killed', 'reloads', 'driver changes'], 0);

for ($served = 0, $round = 0; $served < $wanted && $round < 600; $round++) {
    // Workers are spared in the last 40%, so that they live long enough to show a leak.
    $spared = $served > 0.6 * $wanted;
    $command = ['wrk', '-t1', '-c12', '-d5s', '--timeout', '5s', '-s', __DIR__ . '/soak.lua'];
    $wrk = proc_open([...$command, "http://$site->address/page.php"], [1 => ['pipe', 'w']], $pipes);
    for ($tick = 1; proc_get_status($wrk)['running']; $tick++) {
        $workers = children_of($fpm->pid);
        $children = array_merge(...array_map('descendants_of', $workers));
        $seen += array_fill_keys([...$workers, ...$children], true);
        // The monitor runs in every other round, so that the workers have time to notice that it is dead.
        if ($tick === 10 && $monitor) {
            $seen += array_fill_keys(descendants_of($monitor->pid), true);
            $events['monitors killed'] += $monitor->stop(9) !== null;
            $monitor = null;
        } elseif ($tick === 10) {
            $monitor = $startMonitor();
        }
        $events['children killed'] += mt_rand(0, 3) ? 0 : kill_one_of($children);
        $events['workers killed'] += $spared || mt_rand(0, 9) ? 0 : kill_one_of($workers);
        if ($tick % 25 === 0) {
            install_driver($vendors, 'moody', $moods[array_rand($moods)]);
            $events['driver changes']++;
        }
        $events['reloads'] += (int) ($tick === 30 && !$spared && $round % 3 === 0 && posix_kill($fpm->pid, 12));
        usleep(30000);
    }
    preg_match_all('/^answer (\d+) (.*)$/m', stream_get_contents($pipes[1]), $counts, PREG_SET_ORDER);
    proc_close($wrk);
    foreach ($counts as [, $count, $answer]) {
        $answers[$answer] = ($answers[$answer] ?? 0) + $count;
        $served += str_starts_with($answer, '200') ? (int) $count : 0;
    }
    $spared && $footprints[] = footprint($fpm->pid);
}

$monitor?->stop();
install_driver($vendors, 'moody', $moods['good']);
$recovers = wait_until(fn () => '200 ' . $site->get('/page.php')['body'] === end($right));
$crashes = preg_match_all('/exited on signal (?!9 )/', file_get_contents("$fpm->folder/fpm.log"));
$resets = substr_count($site->log(), 'Connection reset by peer) while reading upstream');
$countFree = "require '" . PROJECT_ROOT . "/lib/autoload.php'; echo count(OpenCL\\Machine::local()->candidates());";
$free = run_php($countFree, $ini + $machine['ini'], $machine['env']);
unset($site, $fpm, $remote);
sleep(1);

show($events);
array_map(fn ($answer, $count) => printf("%8d  %s\n", $count, $answer), array_keys($answers), $answers);
// The first of these rounds still warms the workers up.
[$first, $last] = [$footprints[min(1, count($footprints) - 1)], end($footprints)];
printf("largest worker: %d kB and %d descriptors, then %d kB and %d\n", ...$first, ...$last);

$early = array_filter($answers, fn ($answer) => str_contains($answer, 'probe_running'), ARRAY_FILTER_USE_KEY);
$checks = [
    "$wanted requests were served" => $served >= $wanted,
    'every answer was right' => !array_diff(preg_grep('/^200/', array_keys($answers)), $right),
    'few came before the probe ended' => array_sum($early) <= WORKERS * ($events['reloads'] + 1),
    'the driver was seen good and bad' => preg_grep('/driver_/', array_keys($answers)) && isset($answers[end($right)]),
    'the monitor was used' => (bool) preg_grep('/monitor$/', array_keys($answers)),
    'cards were reserved, and are free again' => glob("$witnesses/*") && $free === '7',
    'only requests of killed workers failed' => array_sum($answers) - $served <= $events['workers killed'],
    'nginx logged a reset for each lost body' => ($answers['lost'] ?? 0) <= $resets,
    'no worker crashed or stuck' => $crashes === 0 && $answers['timeout '] === 0 && $recovers,
    'memory and descriptors stayed flat' => $last[0] - $first[0] < 512 && $last[1] === $first[1],
    'no process was left' => !array_filter(
        array_keys($seen),
        fn ($pid) => is_running($pid) && str_starts_with((string) @file_get_contents("/proc/$pid/comm"), 'php'),
    ),
];
array_map(fn ($check, $holds) => print(($holds ? 'ok      ' : 'FAILED  ') . "$check\n"), array_keys($checks), $checks);
exit(in_array(false, $checks, true) ? 1 : 0);
