--TEST--
info shows every key once, in sections, and --json gives what the functions give
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/command.inc';
use_drivers('nvidia-h100', 'empty-platform', 'odd-values');

$text = command('info h100')['out'];
preg_match_all('/^(\S.*|  [A-Z].*)$/m', $text, $titles);
echo implode("\n", $titles[1]), "\n";
preg_match_all('/^    ([a-z]\w+)  /m', $text, $keys);
$device = all_devices()[array_search('NVIDIA H100 80GB HBM3', device_names())];
$info = cl_get_device_info($device);
show_as('keys not shown', array_diff(array_keys($info), $keys[1]));
show_as('each shown once', count($keys[1]) === count($info));
preg_match_all('/^    (Peak FP32|Cores|global_mem_size|numeric_version|type)  +(.*)/m', $text, $lines);
array_map(show_as(...), $lines[1], $lines[2]);

$everything = command('info');
show_as('exit and errors for all devices', $everything['status'], $everything['err']);
show_as('platforms', substr_count($everything['out'], 'Platform: '));
show_as('lines that end in a space', preg_match_all('/ $/m', $everything['out']));

[$entry] = command_json('info h100 --json');
$platform = cl_get_platform_info($info['platform']);
show_as('keys in JSON', array_keys($entry));
show_as("info is the extension's", $entry['info'] == ['platform' => $platform['id']] + $info);
show_as("platform is the extension's", $entry['platform'] === $platform);
?>
--EXPECT--
Platform: NVIDIA CUDA
Device 0: NVIDIA H100 80GB HBM3
  Specs
  Identity
  Compute
  Work-groups
  Partitioning
  Vector widths
  Arithmetic
  Images
  Sharing
  Memory
  Queues
  Kernels
  Extensions
keys not shown: []
each shown once: true
Cores: "132"
Peak FP32: "66.91 TFLOPS (computed)"
type: "CL_DEVICE_TYPE_GPU"
numeric_version: "3.0.0"
global_mem_size: "79.18 GiB"
exit and errors for all devices: 0 ""
platforms: 4
lines that end in a space: 0
keys in JSON: ["number","id","platform","info","specs","hardware"]
info is the extension's: true
platform is the extension's: true
