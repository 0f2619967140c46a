<?php

declare(strict_types=1);

namespace OpenCL\Bench;

use OpenCL\System\Php;

/** Runs a Worker in a process of its own, so that a driver that crashes or hangs costs only that device. */
final class Supervisor
{
    private const POLL_MICROSECONDS = 20_000;
    private const OUTPUT_TAIL = 400;
    private const SIGKILL = 9;

    /** @param callable(string): void $onStep */
    public static function run(string $id, callable $onStep): Result
    {
        // A file and not a pipe: it never fills up, and can be polled on Windows too.
        $log = tmpfile() ?: throw new BenchFailure('cannot make a file in ' . sys_get_temp_dir());
        $code = 'require $argv[1]; OpenCL\Bench\Worker::main($argv[2]);';
        $command = Php::command(['-r', $code, '--', dirname(__DIR__) . '/autoload.php', $id]);
        $process = @proc_open($command, [1 => $log, 2 => $log], $pipes) ?: throw new BenchFailure('cannot start PHP');

        // The worker's own probe may spend one time-out on another driver.
        $timeLimit = 2 * (float) ini_get('opencl.timeout');
        [$step, $since] = [null, hrtime(true)];
        do {
            usleep(self::POLL_MICROSECONDS);
            $status = proc_get_status($process);
            [$result, $output] = self::read(stream_get_meta_data($log)['uri'] ?? '');
            if ($result->step !== $step) {
                [$step, $since] = [$result->step, hrtime(true)];
                $onStep($step ?? 'Ending');
            }
        } while ($status['running'] && hrtime(true) - $since < $timeLimit * 1e9);

        if ($status['running']) {
            // No proc_close(): it would wait for a process that is stuck in the kernel.
            proc_terminate($process, self::SIGKILL);
            $result->fail("no answer within $timeLimit s$output");
        } elseif ($status['signaled']) {
            $result->fail("the process was ended by signal {$status['termsig']}$output");
        } elseif ($status['exitcode'] !== 0 || $result->step !== null) {
            $result->fail("the process exited with status {$status['exitcode']}$output");
        }
        return $result;
    }

    /** @return array{Result, string} the latest report, and the end of all other output on lines of its own */
    private static function read(string $file): array
    {
        $log = (string) file_get_contents($file);
        $report = '~' . Worker::MARK . '(\{.*\})\n~';
        preg_match_all($report, $log, $matches);
        $output = trim(substr((string) preg_replace($report, '', $log), -self::OUTPUT_TAIL));
        return [Result::fromJson((string) end($matches[1])), $output === '' ? '' : "\n$output"];
    }
}
