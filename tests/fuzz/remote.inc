<?php

// Damages a dashboard's answers at random, and lets everything that shows a machine read them from a real socket.
// Usage: php -n -d extension=opencl.so tests/fuzz/remote.inc SECONDS [SEED]

declare(strict_types=1);

use OpenCL\Exception\RemoteFailed;
use OpenCL\Machine;
use OpenCL\Web\{Access, Dashboard, Query, RemoteApi, Request};

require_once __DIR__ . '/../web/servers.inc';
require_once __DIR__ . '/../library/raw-server.inc';
require_once PROJECT_ROOT . '/lib/autoload.php';

const ODD_VALUES = [
    null, true, 0, -1, 0.5, 9e17, -9e17, 1e300, PHP_INT_MAX, PHP_INT_MIN,
    '', '0', 'ok', "<b>\e\0", [], [null], [[]], ['a' => 1],
];
const ODD_BYTES = ['', "\n", "\0", "\xFF", '"', '{', '[', '-', 'ffffffffffffffff', "\nTransfer-Encoding: chunked\n"];
const PAGES = [
    '', 'view=findings', 'view=processes', 'view=compare', 'view=device&id=pci-3b-00-0',
    'api=status', 'api=health', 'api=recent', 'widget=cards', 'widget=health',
];

function any_of(array $values): mixed
{
    return array_values($values)[mt_rand(0, count($values) - 1)];
}

function damaged_value(mixed $value): mixed
{
    if (!is_array($value) || $value === [] || mt_rand(0, 11) === 0) {
        // A value of the right type gets past the checks.
        $like = array_filter(ODD_VALUES, fn ($odd) => $odd === null || gettype($odd) === gettype($value));
        return any_of(mt_rand(0, 3) > 0 ? $like : ODD_VALUES);
    }
    // Most keys hold plain values, and most of the code reads what lies deeper.
    $nested = array_filter($value, 'is_array');
    $key = any_of(array_keys($nested !== [] && mt_rand(0, 2) > 0 ? $nested : $value));
    return array_replace($value, [$key => damaged_value($value[$key])]);
}

function damaged_answer(array $answer): array
{
    for ($changes = mt_rand(1, 3); $changes > 0; $changes--) {
        $answer = (array) damaged_value($answer);
    }
    $json = json_encode($answer);
    $bytes = mt_rand(0, 1) === 0
        ? http_answer($json)[0]
        : "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n" . dechex(strlen($json)) . "\r\n$json\r\n0\r\n\r\n";
    if (mt_rand(0, 4) === 0) {
        $at = mt_rand(0, any_of([60, strlen($bytes)]));
        $bytes = substr_replace($bytes, any_of(ODD_BYTES), $at, any_of([0, 1, 2, 1 << 20]));
    }
    return [$bytes, null];
}

/**
 * Throws on a warning, and on any exception but RemoteFailed.
 *
 * @return array{read: int, refused: int}
 */
function fuzz_remote(int $seed, int $rounds): array
{
    mt_srand($seed);
    // One answer holds every part, so that it serves for each request.
    $part = fn ($part) => RemoteApi::part(Machine::demo(1.8e9), new Query(['part' => $part, 'seconds' => '3']));
    $whole = json_decode(json_encode(['now' => 1.8e9] + $part('inventory') + $part('history')), true);
    $server = raw_server(array_map(fn () => damaged_answer($whole), range(1, $rounds)));
    $counts = ['read' => 0, 'refused' => 0];
    set_error_handler(fn ($level, $text) => error_reporting() & $level ? throw new ErrorException($text) : true);
    for ($round = 0; $round < $rounds; $round++) {
        $machine = Machine::remote("http://$server->address/$round");
        try {
            $parts = [$machine->health(), $machine->history(), $machine->anonymous(), $machine->pick()];
            json_encode($parts, JSON_THROW_ON_ERROR);
            (new Dashboard(fn () => $machine, Access::everyone()))->handle(new Request('GET', '/?' . any_of(PAGES)));
            $counts['read']++;
        } catch (RemoteFailed) {
            $counts['refused']++;
        } catch (Throwable $error) {
            throw new RuntimeException("Seed $seed, round $round", previous: $error);
        }
    }
    restore_error_handler();
    return $counts;
}

if (realpath($argv[0]) === __FILE__) {
    for ($end = time() + (int) $argv[1], $seed = (int) ($argv[2] ?? 1), $answers = 0; time() < $end; $seed++) {
        $answers += array_sum(fuzz_remote($seed, 200));
    }
    echo "remote: $answers answers\n";
}
