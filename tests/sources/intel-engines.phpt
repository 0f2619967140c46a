--TEST--
An Intel card's memory and engine loads are the sums of its clients', where all can be seen
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/sources.inc';

/** xe has two video engines here, so 300 cycles of 1000 are a load of 0.15. */
function clients(int $total, int $video, int $compute): array
{
    $client = fn (int $id, int $vcs, int $ccs) => [
        'driver' => 'xe', 'client-id' => $id, 'pdev' => ARC, 'resident-gtt' => '9 MiB', 'resident-vram0' => '1 KiB',
        'cycles-vcs' => $vcs, 'total-cycles-vcs' => $total, 'engine-capacity-vcs' => 2,
        'cycles-ccs' => $ccs, 'total-cycles-ccs' => $total,
    ];
    return process_files(10, 'ffmpeg', $client(1, $video, 0), $client(1, $video, 0))
        + process_files(11, 'its-child', $client(1, $video, 0))
        + process_files(20, 'llama', $client(2, $video, $compute));
}

$card = xe_card(ARC, ['tile0/gt0/gtidle/idle_residency_ms' => null]);
$before = $card + clients(5000, 100, 100);
$after = array_filter(clients(6000, 400, 900), fn ($text) => !str_starts_with($text, '->'));
$keys = 'memory_used utilization encoder_utilization decoder_utilization';

show_keys('all processes', cards_after($before + init_process(), $after)[0], $keys);
show_keys('with hidepid', cards_after($before, $after)[0], $keys);
show_keys('in a container', cards_after($before + init_process() + ['proc/self/ns/pid' => '->pid:[4026532999]'], $after)[0], $keys);
show_keys('no client', cards_on($card + init_process())[0], $keys);
show_keys('a client that the kernel does not describe', cards_on($card + init_process() + render_node(ARC, 128) + process_files(10, 'ffmpeg', []))[0], $keys);
foreach (cards_after($before, $after, ['opencl.processes' => 1])[0]['status']['processes'] as $process) {
    show_keys($process['name'], $process, 'memory_used utilization');
}
show_keys("a guest's virtual function", cards_on(pci_card(ARC, 0x8086, 0xE211, 'xe', []) + init_process())[0], 'state memory_used');

$client = ['driver' => 'i915', 'client-id' => 1, 'pdev' => INTEGRATED, 'resident-system0' => '3 KiB', 'engine-video' => '5 ns'];
$files = pci_card(INTEGRATED, 0x8086, 0x46D1, 'i915', ['drm/card0/gt_act_freq_mhz' => 750]) + init_process();
show_keys('an integrated GPU', cards_on($files + process_files(10, 'ffmpeg', $client))[0], $keys);
?>
--EXPECT--
all processes: memory_used 2048, utilization 0.8, encoder_utilization 0.3, decoder_utilization 0.3
with hidepid: memory_used null, utilization null, encoder_utilization null, decoder_utilization null
in a container: memory_used null, utilization null, encoder_utilization null, decoder_utilization null
no client: memory_used 0, utilization 0.0, encoder_utilization 0.0, decoder_utilization 0.0
a client that the kernel does not describe: memory_used null, utilization null, encoder_utilization null, decoder_utilization null
ffmpeg: memory_used 1024, utilization 0.15
its-child: memory_used 1024, utilization 0.15
llama: memory_used 1024, utilization 0.8
a guest's virtual function: state "ok", memory_used 0
an integrated GPU: memory_used 3072, utilization 0.0, encoder_utilization 0.0, decoder_utilization 0.0
