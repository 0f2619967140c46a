--TEST--
The example's workers each take a card of their own, and the rest wait
--EXTENSIONS--
opencl
--SKIPIF--
<?php
file_exists(__DIR__ . '/../../examples/worker.php') || exit('skip needs the examples');
?>
--FILE--
<?php
require __DIR__ . '/jobs.inc';

[$ini] = use_idle_cards([], [], []);
// A job names its card, and holds it until its input ends.
$command = [...php_command($ini), PROJECT_ROOT . '/examples/worker.php', '20', 'sh', '-c', 'echo $CUDA_VISIBLE_DEVICES; cat'];
$workers = [start($command), start($command), start($command)];
$cards = array_map(fn ($worker) => (int) fgets($worker[2]), $workers);
$fourth = start($command);
wait_until(fn () => count_entries($ini, waiting: true) === 1);

fclose($workers[array_search(1, $cards)][1]);
sort($cards);
show_as('cards taken', $cards);
show_as('once card 1 is free, the fourth takes', (int) fgets($fourth[2]));
show_as('exit codes', array_map('proc_close', array_column([$fourth, ...$workers], 0)));
?>
--EXPECT--
cards taken: [0,1,2]
once card 1 is free, the fourth takes: 1
exit codes: [0,0,0,0]
