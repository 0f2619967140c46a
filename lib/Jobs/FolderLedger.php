<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

use OpenCL\Exception\CannotReserve;

/**
 * This host's reservations, as files in the folder that opencl.reservations names. A file counts while it is not empty
 * and some process has it open: the one that made it, or a program that this has started since.
 *
 * @internal
 */
final class FolderLedger implements Ledger
{
    /** A waiter that has not renewed its entry for this long is stopped, and must not hold up the queue. */
    private const WAITER_SECONDS = 5;

    private const ADVICE = 'All users must be able to write there, as after `install -d -m 1777`, and a service with '
        . 'ProtectSystem=strict needs it in ReadWritePaths. The setting opencl.reservations names the folder';

    /** @var array<int, resource> so that a reservation does not end with the last variable that refers to it */
    private static array $open = [];

    /** @var array<string> the texts of the last read, by file name */
    private array $known = [];

    public function read(): array
    {
        $files = self::call(cl_read_reservations(...));
        $this->known = array_map(static fn (array $file): string => $file['text'], $files);
        $entries = [];
        foreach ($files as $name => $file) {
            $entry = Entry::parse($file['text'], $file['user_id'], "$name");
            if ($entry !== null && (!$entry->isWaiting || self::isRenewed($file['modified_at']))) {
                $entries[] = $entry;
            }
        }
        return $entries;
    }

    public function hold(Entry $entry): ?\Closure
    {
        $file = self::call(fn () => cl_add_reservation($entry->text(), $this->known));
        if ($file === null) {
            return null;
        }
        self::$open[(int) $file] = $file;
        return static function () use ($file): void {
            unset(self::$open[(int) $file]);
            self::end($file);
        };
    }

    /** @return resource a place in the queue, for renew() and end() */
    public function enqueue(Entry $entry): mixed
    {
        return self::call(static fn () => cl_add_reservation($entry->text(), null));
    }

    public function stillWaits(Entry $entry): bool
    {
        $files = self::call(static fn (): array => cl_read_reservations($entry->fileName));
        return $files !== [] && self::isRenewed(reset($files)['modified_at']);
    }

    /** @param resource $file */
    public static function renew(mixed $file): void
    {
        // Writing the first byte again changes nothing but the file's time.
        rewind($file);
        fwrite($file, '{');
    }

    /** @param resource $file */
    public static function end(mixed $file): void
    {
        // Closing alone would not end it while a child has it open.
        if (is_resource($file)) {
            ftruncate($file, 0);
            fclose($file);
        }
    }

    private static function isRenewed(int $time): bool
    {
        return time() - $time <= self::WAITER_SECONDS;
    }

    /**
     * @template Result
     * @param \Closure(): Result $call
     * @return Result
     */
    private static function call(\Closure $call): mixed
    {
        try {
            return $call();
        } catch (\Exception $error) {
            throw new CannotReserve("{$error->getMessage()}. " . self::ADVICE, previous: $error);
        }
    }
}
