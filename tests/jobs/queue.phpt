--TEST--
Waiters are served in order, so small jobs do not starve a large one
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

[$ini] = use_idle_cards([], []);
// Each holds its cards until it reads a line.
$job = function (string $arguments) use ($ini) {
    $waiters = count_entries($ini, waiting: true) + count_entries($ini, waiting: false);
    $job = start(machine_command("echo ids(\$machine->reserve($arguments)), PHP_EOL; fgets(STDIN);", $ini));
    wait_until(fn () => count_entries($ini, waiting: true) + count_entries($ini, waiting: false) > $waiters);
    return $job;
};
$try = fn (string $arguments = '') => run_on_machine("echo ids(\$machine->reserve($arguments));", $ini);

$small = $job('');
$large = $job('cards: 2, wait: 600');
$later = $job('GIB, wait: 600, shared: true');
echo 'the small job has ', fgets($small[2]);
echo 'a newcomer gets ', $try('wait: 0.05'), "\n";
fclose($small[1]);
echo 'then the large job has ', fgets($large[2]);
show_as('and still waiting', wait_until(fn () => count_entries($ini, waiting: true) === 1));
fclose($large[1]);
echo 'then the later one has ', fgets($later[2]);

$stopped = $job('cards: 2, wait: 600');
send_signal($stopped[3], 'STOP');
echo 'behind a waiter: ', $try(), "\n";
array_map(fn ($file) => touch($file, time() - 10), glob("{$ini['opencl.reservations']}/*"));
echo 'once that has been stopped for long: ', $try(), "\n";
?>
--EXPECT--
the small job has pci-01-00-0
a newcomer gets (none)
then the large job has pci-01-00-0 pci-02-00-0
and still waiting: true
then the later one has pci-01-00-0
behind a waiter: (none)
once that has been stopped for long: pci-02-00-0
