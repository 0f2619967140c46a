<?php

// The commands on saved machines of a large size and of ten times that. Each ratio is the cost of the larger machine
// against ten of the smaller, so that linear work gives 1 and quadratic work 10.

declare(strict_types=1);

require __DIR__ . '/measure.inc';

// CPU caches and the garbage collector make each card and process cost a little more on a larger machine.
const LEEWAY = 2;

/** Each process has a user, a command and a container of its own, and each card a device, a finding and an event. */
function big_machine(int $cards, int $processes): string
{
    $machine = ['platforms' => [['id' => 'p', 'name' => 'Platform']]];
    for ($index = 0; $index < $cards; $index++) {
        $id = "card-$index";
        $status = ['state' => 'ok', 'health' => 'warning', 'sampled_at' => 1.8e9, 'processes' => []];
        $machine['cards'][] = ['id' => $id, 'specs' => ['name' => 'H100', 'uuid' => md5($id)], 'status' => $status];
        $machine['devices'][] = ['platform' => 'p', 'card' => $id, 'info' => ['id' => "p-$index", 'name' => 'H100']];
        $message = "User user$index may not open /home/user$index/a.icd on GPU-" . md5($id);
        $machine['findings'][] = ['code' => 'card_hot', 'severity' => 'warning', 'subject' => $id] + compact('message');
        $machine['events'][] = ['time' => 1.8e9, 'card' => $id, 'kind' => 'health'] + compact('message');
    }
    for ($pid = 0; $pid < $processes; $pid++) {
        $machine['cards'][$pid % $cards]['status']['processes'][] = ['pid' => $pid, 'user' => "user$pid"]
            + ['name' => "job$pid", 'command' => "python3 job$pid.py", 'container' => substr(md5("$pid"), 0, 12)];
    }
    return file_tree(['machine.json' => json_encode($machine)]) . '/machine.json';
}

/** CPU time, without what PHP takes to start. */
function command_seconds(string $command, string $file): float
{
    $used = function (): float {
        $children = getrusage(1);
        return $children['ru_utime.tv_sec'] + $children['ru_stime.tv_sec']
            + ($children['ru_utime.tv_usec'] + $children['ru_stime.tv_usec']) / 1e6;
    };
    $run = function (string ...$words) use ($used): float {
        $before = $used();
        $result = run([PHP_BINARY, '-n', PROJECT_ROOT . '/bin/php-opencl', ...$words]);
        return $result['status'] <= 1 ? $used() - $before : throw new RuntimeException($result['err']);
    };
    $times = in_turns(3, [
        'start' => fn () => $run('--help'),
        'whole' => fn () => $run(...explode(' ', $command), ...['--from', $file]),
    ]);
    return $times['whole'] - $times['start'];
}

[$large, $tenfold] = [big_machine(200, 1600), big_machine(2000, 16000)];
foreach (['inventory --status --anonymous', 'status --processes', 'list', 'info', 'check', 'doctor'] as $command) {
    [$one, $ten] = [command_seconds($command, $large), command_seconds($command, $tenfold)];
    row("$command, 16,000 processes", duration($ten), $ten / $one / 10, LEEWAY);
}
