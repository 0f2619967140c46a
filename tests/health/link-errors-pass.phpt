--TEST--
A burst of errors on a link counts in its minute and the next, and a counter that begins anew raises nothing
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/processes.inc';
require_no_valgrind();
?>
--FILE--
<?php

require __DIR__ . '/incidents.inc';
require_once __DIR__ . '/../support/processes.inc';

$clock = file_tree(['clock' => '']) . '/clock';
foreach (shim(['SHIM_CLOCK' => $clock]) as $name => $value) {
    putenv("$name=$value");
}
$server = new OpenCL\Tests\GpuServer(['0000:01:00.0' => ['replays' => 9000]]);
$step = function (string $label, int $seconds, int $replays) use ($server, $clock): void {
    file_put_contents($clock, str_repeat(' ', $seconds), FILE_APPEND);
    $server->change(['replays' => $replays]);
    echo "$label: ", $server->read("show(wait_until(function () {
        \$status = cl_get_cards(true, false)[0]['status'];
        \$isNew = \$status['pcie_replays'] === $replays && \$status['recent_pcie_replays'] !== null;
        return \$isNew ? \$status['health'] : null;
    }));");
};
$server->start();
$step('at first', 0, 9000);
$step('a burst', 0, 9500);
$step('a minute later', 61, 9501);
$step('two minutes later', 61, 9502);
$step('the counter begins anew', 0, 100);
?>
--EXPECT--
at first: "ok"
a burst: "warning"
a minute later: "warning"
two minutes later: "ok"
the counter begins anew: "ok"
