<?php

declare(strict_types=1);

namespace OpenCL\Jobs;

use OpenCL\System\Switches;

/**
 * What picking reads of this process and its host. A saved, simulated or remote machine has none.
 *
 * @internal
 */
final class Host
{
    /** @return array<string, string> those that a job would inherit */
    public function variables(): array
    {
        return getenv();
    }

    /** @return array{?float, ?float} the bytes of the system's memory, in all and available */
    public function memory(): array
    {
        $text = (string) @file_get_contents(ini_get('opencl.system_root') . '/proc/meminfo');
        $bytes = static fn (string $key): ?float
            => preg_match("/^$key: *(\d+) kB$/m", $text, $match) === 1 ? 1024 * (float) $match[1] : null;
        return [$bytes('MemTotal'), $bytes('MemAvailable')];
    }

    /** @return array{user?: string, pid?: ?int} nothing unless this PHP may show processes */
    public function holder(Entry $entry): array
    {
        if (!Switches::showsProcesses()) {
            return [];
        }
        // Asking the name service instead could hang a page.
        preg_match("/^([^:\n]+):[^:\n]*:$entry->userId:/m", (string) @file_get_contents('/etc/passwd'), $match);
        return ['user' => $match[1] ?? "$entry->userId", 'pid' => $entry->pid];
    }
}
