<?php

// Times the status of all cards as a lone viewer gets it, with 2 s between calls, on a machine with an NVIDIA GPU. It
// needs pynvml.

declare(strict_types=1);

require __DIR__ . '/monitor.inc';

const ROUNDS = 21;
const PAUSE_SECONDS = 2;
const QUERY_GPU = 'nvidia-smi --format=csv,noheader,nounits --query-gpu=pci.bus_id,utilization.gpu,fan.speed,'
    . 'memory.used,memory.total,temperature.gpu,power.draw,enforced.power.limit,clocks.gr,clocks.mem,'
    . 'utilization.encoder,utilization.decoder,pcie.link.gen.current,pcie.link.width.current,'
    . 'clocks_throttle_reasons.active,ecc.errors.uncorrected.volatile.total';

/** Starts a process that prints the seconds of one call for each line that it reads. Returns what asks it for one. */
function contender(array $command): Closure
{
    $process = proc_open($command, [['pipe', 'r'], ['pipe', 'w']], $pipes);
    return function () use ($process, $pipes, $command): float {
        fwrite($pipes[0], "\n");
        return (float) fgets($pipes[1]) ?: throw new RuntimeException('failed: ' . implode(' ', $command));
    };
}

function php_contender(array $ini, int $heapGigabytes = 0): Closure
{
    return contender([...php_command($ini + ['memory_limit' => -1]), '-r', "
        for (\$heap = []; count(\$heap) < $heapGigabytes << 10; \$heap[] = str_repeat('x', 1 << 20));
        while (fgets(STDIN)) {
            \$start = hrtime(true);
            \$cards = cl_get_cards(true, false);
            \$seconds = (hrtime(true) - \$start) / 1e9;
            echo \$cards[0]['status']['state'] === 'ok' ? \$seconds : 0, PHP_EOL;
        }"]);
}

function command_contender(string $command): Closure
{
    return fn () => seconds(function () use ($command): void {
        exec($command, $lines, $exitCode);
        $exitCode === 0 || throw new RuntimeException("failed: $command");
    });
}

function status_command(array $ini): Closure
{
    $command = [...php_command($ini), PROJECT_ROOT . '/bin/php-opencl', 'status'];
    return command_contender(implode(' ', array_map('escapeshellarg', $command)));
}

/** The contenders take turns, so that each has the pause between its calls and all meet the same machine. */
function medians(array $contenders): array
{
    $paused = fn (Closure $contender) => function () use ($contender, $contenders): float {
        usleep(intdiv(PAUSE_SECONDS * 1000000, count($contenders)));
        return $contender();
    };
    array_map(fn ($contender) => $contender(), $contenders);
    return in_turns(ROUNDS, array_map($paused, $contenders));
}

echo "Without the monitor. A ratio is how many times as fast as nvidia-smi it is.\n";
$ini = ['opencl.system_root' => '/', 'opencl.monitor' => ''];
$times = medians([
    'query' => command_contender(QUERY_GPU),
    'call' => php_contender($ini),
    'large heap' => php_contender($ini, 4),
    'plain' => command_contender('nvidia-smi'),
    'command' => status_command($ini),
]);
row('nvidia-smi --query-gpu', duration($times['query']), 1);
row('cl_get_cards(true, false)', duration($times['call']), $times['query'] / $times['call']);
row('the same with a heap of 4 GB', duration($times['large heap']), $times['query'] / $times['large heap']);
row('plain nvidia-smi', duration($times['plain']), 1);
row('php-opencl status', duration($times['command']), $times['plain'] / $times['command'], atLeast: 1);

echo "With the monitor.\n";
$file = in_memory_folder() . '/monitor';
$monitor = new OpenCL\Tests\Monitor('/', ['file' => $file, 'interval' => 1]);
$ini['opencl.monitor'] = $file;
await_probe($ini);
$cards = (int) run_php('echo count(cl_get_cards(false, false));', $ini);
$load = cpu_share($monitor->pid, fn () => sleep(30));
row('the monitor alone, in % of a core per card', sprintf('%.3f %%', 100 * $load / $cards), 100 * $load / $cards, 0.2);

$times = medians([
    'query' => command_contender(QUERY_GPU),
    'call' => php_contender($ini),
    'large heap' => php_contender($ini, 4),
    'pynvml' => contender(['python3', '-W', 'ignore', '-u', __DIR__ . '/pynvml_loop.py']),
    'command' => status_command($ini),
]);
row('nvidia-smi --query-gpu', duration($times['query']), 1);
foreach (['call' => 'cl_get_cards(true, false)', 'large heap' => 'the same with a heap of 4 GB'] as $name => $label) {
    row($label, duration($times[$name]), $times['query'] / $times[$name], atLeast: 300);
}
row('pynvml in process, against ours', duration($times['pynvml']), $times['pynvml'] / $times['call'], atLeast: 1);
row('php-opencl status', duration($times['command']), $times['query'] / $times['command'], atLeast: 1);
