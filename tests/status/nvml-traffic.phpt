--TEST--
Without GPM, traffic comes from byte counters, also from those that wrap many times a second
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../monitor/machine.inc';

use_drivers();
// An A100 that copies from the host. NVLink's counters are in KiB.
use_nvml(['0000:01:00.0' => ['pcie_generation' => 4, 'utilization' => 100]
    + ['field_198' => 26e9 . '/s', 'field_197' => 2e9 . '/s', 'field_139' => 4e6 . '/s', 'field_138' => 1e6 . '/s']]);
$root = file_tree([]);
$expected = ['pcie_receive_rate' => 26e9, 'pcie_transmit_rate' => 2e9]
    + ['link_receive_rate' => 4e6 * 1024, 'link_transmit_rate' => 1e6 * 1024];
$status = 'show(cl_get_cards(true, false)[0]["status"]);';
show_as('one sample', array_filter(array_intersect_key(json_decode(run_with_sensors($status), true), $expected)));
$twice = fn () => json_decode(run_with_sensors($status, [], ['opencl.status_span' => 0.1]), true);
show_as('two samples', wait_until(fn () => $twice()['activity']));

$monitor = new OpenCL\Tests\Monitor($root, ['interval' => 0.2]);
$seen = wait_until(function () use ($status, $root, $expected): ?array {
    $seen = json_decode(run_reader($status, $root), true);
    $isOff = fn ($rate, $key) => abs($seen[$key] / $rate - 1) > 0.03;
    return array_filter($expected, $isOff, ARRAY_FILTER_USE_BOTH) ? null : $seen;
});
show_as('the monitor has all four within 3%', $seen['activity']);

use_nvml(['0000:01:00.0' => ['field_198' => 'crash', 'utilization' => 100] + gpm(0, 0, 1, 56265)]);
show_as('with GPM the counters are not asked', $twice()['activity']);
?>
--EXPECT--
one sample: []
two samples: "transfer"
the monitor has all four within 3%: "transfer"
with GPM the counters are not asked: "transfer"
