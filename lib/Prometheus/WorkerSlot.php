<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

/**
 * A semaphore that limits how many of PHP's workers wait for Prometheus, so that a slow Prometheus leaves the other
 * workers free for the cards and the metrics. A worker holds its slot as long as this object lives.
 *
 * A slot is a locked file that holds the time at which it was taken. The kernel unlocks it if the worker is killed.
 */
final class WorkerSlot
{
    /** A request waits this long for a slot, but not for one that has been held longer: Prometheus is slow then. */
    private const MAX_WAIT_SECONDS = 0.3;

    /** @param resource $file */
    private function __construct(private $file)
    {
        ftruncate($file, 0);
        rewind($file);
        fwrite($file, sprintf('%.3F', microtime(true)));
    }

    public function __destruct()
    {
        // A child that was forked meanwhile shares the lock, and closing alone would leave it held.
        ftruncate($this->file, 0);
        flock($this->file, LOCK_UN);
    }

    /** @throws PrometheusError where all slots are taken */
    public static function take(Settings $settings): self
    {
        $server = $settings->request('');
        $path = self::folder() . '/prometheus-' . md5("$server->host:$server->port");
        $files = array_map(
            static fn (int $number) => @fopen("$path.$number", 'c+') ?: throw self::noFolder(dirname($path)),
            range(1, $settings->workers()),
        );
        for ($arrivedAt = microtime(true);; usleep(5000)) {
            $lastTakenAt = 0;
            foreach ($files as $file) {
                if (flock($file, LOCK_EX | LOCK_NB)) {
                    return new self($file);
                }
                // The file is empty for a moment between two holders.
                $takenAt = (float) stream_get_contents($file, offset: 0) ?: $arrivedAt;
                $lastTakenAt = max($lastTakenAt, $takenAt);
            }
            if (microtime(true) - min($arrivedAt, $lastTakenAt) > self::MAX_WAIT_SECONDS) {
                throw new PrometheusError(
                    'Other requests are still waiting for Prometheus, and the remaining workers are kept for the '
                    . 'cards and the metrics. OPENCL_PROMETHEUS_WORKERS sets how many may wait.',
                    PrometheusError::BUSY,
                );
            }
        }
    }

    /** A folder that no other user can write to. */
    private static function folder(): string
    {
        // Without the posix extension, the owner of a new file is the only way to learn PHP's user.
        $probe = @tmpfile() ?: throw self::noFolder(sys_get_temp_dir());
        $user = fstat($probe)['uid'] ?? 0;
        $folder = sys_get_temp_dir() . "/php-opencl-$user";
        @mkdir($folder, 0700);
        return !is_link($folder) && @fileowner($folder) === $user ? $folder : throw self::noFolder($folder);
    }

    private static function noFolder(string $folder): PrometheusError
    {
        return new PrometheusError(
            "This view keeps lock files in $folder, which must be a writable folder of PHP's user. The setting "
            . 'sys_temp_dir moves it.',
            PrometheusError::BAD_SETTING,
        );
    }
}
