--TEST--
An MI300 tells its XGMI links' state, errors and traffic, and its memory's bandwidth in use
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/sources.inc';

$keys = 'nvlinks_active nvlinks_total link_errors link_receive_rate memory_bandwidth_utilization';
$links = gpu_metrics(INSTINCT, '1.7', [14 => ['S', 88], 136 => ['Q', 5], 264 => ['S8', 0xFFFF, 1, 1, 1, 1, 1, 1, 0]]);
$errors = ['ras/aca_xgmi_wafl' => "ue: 0\nce: 4\nde: 0"];
show_keys('one sample', cards_on(instinct_card(INSTINCT, $errors) + $links)[0], $keys);
show_keys('a Radeon', cards_on(amdgpu_card(RADEON) + gpu_metrics(RADEON, '1.3', [18 => ['S', 88]]))[0], $keys);

// The offsets of xgmi_read_data_acc. Those of xgmi_write_data_acc are 64 more. Both count kilobytes.
$before = $after = [];
foreach (['1.4' => 104, '1.5' => 176, '1.6' => 128, '1.7' => 136, '1.8' => 136] as $version => $offset) {
    $address = "0000:0$version[2]:00.0";
    $table = fn (int $kilobytes) => gpu_metrics($address, $version, [
        $offset => ['Q8', ...array_fill(0, 8, $kilobytes)],
        $offset + 64 => ['Q8', ...array_fill(0, 7, 0), ...[$kilobytes]],
    ]);
    $before += instinct_card($address) + $table(1000);
    $after += $table(1000 + 2 ** 20);
}
$samples = on_machine($before, '$first = cl_get_cards(true, false);
    usleep(500000);
    run(["cp", "-R", "' . file_tree($after) . '/sys", ini_get("opencl.system_root")]);
    return array_map(null, array_column($first, "status"), array_column(cl_get_cards(true, false), "status"));');
foreach ($samples as [$first, $second]) {
    $gibibytes = fn (string $key) => round($second[$key] * ($second['sampled_at'] - $first['sampled_at']) / 2 ** 30);
    show_as('GiB in and out', $gibibytes('link_receive_rate'), $gibibytes('link_transmit_rate'));
}
?>
--EXPECT--
one sample: nvlinks_active 6, nvlinks_total 7, link_errors 4, link_receive_rate null, memory_bandwidth_utilization 0.88
a Radeon: nvlinks_active null, nvlinks_total null, link_errors null, link_receive_rate null, memory_bandwidth_utilization null
GiB in and out: 8.0 1.0
GiB in and out: 8.0 1.0
GiB in and out: 8.0 1.0
GiB in and out: 8.0 1.0
GiB in and out: 8.0 1.0
