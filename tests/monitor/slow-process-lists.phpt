--TEST--
Through a slow round, each card keeps its last list of processes
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/machine.inc';

use_drivers();
$cards = array_fill_keys(['0000:01:00.0', '0000:02:00.0', '0000:03:00.0'], ['process_lists' => 'sleep 40', 'compute' => ['100 4096']]);
use_nvml($cards);
$root = file_tree(array_merge(...array_map('nvidia_card', array_keys($cards))));
$monitor = new OpenCL\Tests\Monitor($root, ['processes' => true]);

echo run_reader(<<<'PHP'
    $lacksList = fn () => in_array(null, statuses('processes'), true);
    wait_until(fn () => !$lacksList());
    [$first, $gaps] = [max(statuses('sampled_at')), 0];
    wait_until(function () use ($lacksList, $first, &$gaps) {
        $gaps += $lacksList();
        return min(statuses('sampled_at')) > $first + 0.3;
    });
    show_as('polls without some list', $gaps);
    PHP, $root, ['opencl.processes' => 1]);
?>
--EXPECT--
polls without some list: 0
