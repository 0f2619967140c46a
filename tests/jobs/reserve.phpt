--TEST--
Reservations take whole cards of one model, all or none, and others see them
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

[$ini] = use_idle_cards([], ['name' => 'NVIDIA H100 PCIe'], [], []);
echo run_on_machine('$two = $machine->reserve(cards: 2);
    echo "two: ", ids($two), "\n";
    echo "two more, where one of each model is free: ", ids($machine->reserve(cards: 2)), "\n";
    show_candidates("candidates", $machine);
    $machine->reserve();
    show_candidates("after one that no variable keeps", $machine);

    $shown = $machine->refresh()->cards()[0]->reservations()[0];
    show_as("shown", memory: $shown->memory, user: $shown->user, pid: $shown->pid, isRecent: time() - $shown->since < 60);
    show_candidates("in a saved copy", OpenCL\Machine::fromArray(json_decode(json_encode($machine), true)));

    $two->release();
    $again = $machine->reserve(cards: 3);
    $two->release();
    echo "three after a release: ", ids($again), "\n";
    show_candidates("after releasing the first a second time", $machine);
    echo "what never fits does not wait: ", ids($machine->reserve(cards: 4, wait: INF)), ids($machine->reserve(80 * GIB, wait: INF)), "\n";
    foreach ([["memory" => -1], ["cards" => 0], ["wait" => NAN], ["shared" => true]] as $arguments) {
        show_error(fn () => $machine->reserve(...$arguments));
    }', $ini);
echo run_on_machine('echo "after that process: ", ids($machine->reserve(cards: 3)), "\n";
    $shown = $machine->cards()[0]->reservations()[0];
    show_as("with opencl.processes", user: $shown->user === trim(shell_exec("id -un")), pid: $shown->pid === getmypid());',
    $ini + ['opencl.processes' => 1]);
show_as('files left by both', count(glob("{$ini['opencl.reservations']}/*")));
?>
--EXPECT--
two: pci-01-00-0 pci-03-00-0
two more, where one of each model is free: (none)
candidates: pci-02-00-0 pci-04-00-0
after one that no variable keeps: pci-04-00-0
shown: memory=null user=null pid=null isRecent=true
in a saved copy: pci-04-00-0
three after a release: pci-01-00-0 pci-03-00-0 pci-04-00-0
after releasing the first a second time: (none)
what never fits does not wait: (none)(none)
ValueError: memory must be a number of bytes, 0 or more
ValueError: cards must be 1 or more
ValueError: wait must be a number of seconds, 0 or more
ValueError: A shared reservation needs its memory
after that process: pci-01-00-0 pci-03-00-0 pci-04-00-0
with opencl.processes: user=true pid=true
files left by both: 1
