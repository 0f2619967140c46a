--TEST--
A MIG instance has its own memory, load and processes
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../monitor/machine.inc';

use_drivers();
$mig = fn (int $used) => ['utilization' => null]
    + ['mig' => ["3g.40gb 40000 $used 60", '1g.10gb 10000 13 16', '1g.odd 10 99 16']];
$loads = ['gpm_2' => 0, 'gpm_1_1' => 75, 'gpm_1_2' => 0, 'gpm_2_1' => 70, 'gpm_10_1' => 10];
$container = ['memory_used' => NVML_DENIED, 'process_lists' => NVML_DENIED, 'decoder' => null];
$nvml = use_nvml($cards = [
    '0000:01:00.0' => $mig(30000) + $loads + ['compute' => ['100 20000 1', '101 10000 1']],
    '0000:02:00.0' => ['mig' => '3g.40gb 40000 5 60', 'compute' => '200 5 1'] + $mig(0) + $loads + $container,
]);
$show = 'require PROJECT_ROOT . "/lib/autoload.php";
    foreach (OpenCL\Machine::local()->cards() as $card) {
        show_as($card->id, $card->status->utilization, $card->status->activity);
        foreach ($card->partitions as $part) {
            $pids = $part->processes === null ? null : array_column($part->processes, "pid");
            show_as("  $part->name", $part->memoryUsed, $part->memoryFree, $part->utilization, $pids);
        }
    }';
echo "one sample\n", run_with_sensors($show);
echo "two, with processes\n", run_with_sensors($show, [], ['opencl.status_span' => 0.15, 'opencl.processes' => 1]);
echo run_with_sensors('show_as("without status", cl_get_cards(false, false)[0]["partitions"][0]["memory_used"]);');

$monitor = new OpenCL\Tests\Monitor($root = file_tree([]), ['interval' => 0.12]);
$await = fn (array $figures) => run_reader('wait_until(fn () => !array_diff_assoc('
    . var_export($figures, true) . ', cl_get_cards(true, false)[0]["partitions"][0])); echo "yes\n";', $root);
echo 'the monitor has them: ', $await(['memory_used' => 30000, 'utilization' => 0.75]);
update_nvml($nvml, ['0000:01:00.0' => $mig(20) + ['gpm_1_1' => 50] + $loads] + $cards);
echo 'and follows them: ', $await(['memory_free' => 39980, 'utilization' => 0.5]);
?>
--EXPECT--
one sample
pci-01-00-0: null null
  3g.40gb: 30000 10000 null null
  1g.10gb: 13 9987 null null
  1g.odd: null null null null
pci-02-00-0: null null
  3g.40gb: 5 39995 null null
two, with processes
pci-01-00-0: null null
  3g.40gb: 30000 10000 0.75 [100,101]
  1g.10gb: 13 9987 0.0 []
  1g.odd: null null null []
pci-02-00-0: 0.75 "compute"
  3g.40gb: 5 39995 0.75 [200]
without status: null
the monitor has them: yes
and follows them: yes
