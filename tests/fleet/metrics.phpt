--TEST--
Metrics are in base units, have no series for a missing figure, and continue the series of each release
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/samples.inc';

$machine = h100_machine([['throttle' => 0x04, 'fan' => 40], ['handle' => NVML_LOST]], ['crash-on-load']);
$response = serve($machine)->get('/metrics');
echo 'type: ', $response['headers']['content-type'], "\n";
$figures = 'utilization_ratio|fan_ratio|memory_used_bytes|power_watts|clock_frequency_hertz|energy_joules_total';
$shown = "/^opencl_(card_($figures)\{|card_(state|throttled)\{.* 1$|finding_info\{code=\"driver_)/";
echo implode("\n", preg_grep($shown, explode("\n", $response['body']))), "\n";

// The versions in these labels are expected to change.
$series = fn (string $text) => preg_replace('/^(opencl_(host|card_hardware)_info).*| \S+$/', '$1', explode("\n", $text));
foreach (['1.0.0', '1.1.0'] as $release) {
    show_as("gone since $release", array_diff($series(exported_by($release, 0)), $series($response['body'])));
}
?>
--EXPECTF--
type: text/plain; version=0.0.4; charset=utf-8
opencl_card_state{card="pci-01-00-0",state="ok"} 1
opencl_card_state{card="pci-02-00-0",state="lost"} 1
opencl_card_utilization_ratio{card="pci-01-00-0"} 0.87
opencl_card_fan_ratio{card="pci-01-00-0"} 0.4
opencl_card_memory_used_bytes{card="pci-01-00-0"} 32212254720
opencl_card_power_watts{card="pci-01-00-0"} 412.5
opencl_card_clock_frequency_hertz{card="pci-01-00-0"} 1980000000
opencl_card_throttled{card="pci-01-00-0",reason="power_cap"} 1
opencl_card_energy_joules_total{card="pci-01-00-0"} 86400.5
opencl_finding_info{code="driver_crashed",severity="error",subject="%s/crash-on-load.icd"} 1
gone since 1.0.0: []
gone since 1.1.0: []
