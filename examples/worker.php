<?php

declare(strict_types=1);

// Usage: php worker.php GIB COMMAND [ARGUMENT...]
// Waits for a card with GIB of free memory, and runs the command on it. Start as many at once as you like.

// With Composer, this is vendor/autoload.php.
require __DIR__ . '/../lib/autoload.php';

/** @var list<string> $argv */
$command = array_slice($argv, 2);
if ($command === [] || !is_numeric($argv[1]) || $argv[1] < 0) {
    fwrite(STDERR, "Usage: php worker.php GIB COMMAND [ARGUMENT...]\n");
    exit(2);
}

$reservation = OpenCL\Machine::local()->reserve(memory: $argv[1] * 1024 ** 3, wait: INF);
if ($reservation === null) {
    fwrite(STDERR, "No card could ever take this job.\n");
    exit(1);
}
$job = proc_open($command, [], $pipes, env_vars: $reservation->environment + getenv());
$status = $job === false ? 1 : proc_close($job);
$reservation->release();
exit($status);
