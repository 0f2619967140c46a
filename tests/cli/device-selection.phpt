--TEST--
DEVICE is a number, an id, an address, a UUID, a kind or part of a name
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/command.inc';
use_server();

$id = cl_get_device_info(all_devices()[1], 'id');
$selectors = ['1', '02', $id, strtoupper($id), '0000:01:00.0', '02:00.0', '00112233-4455-4677-8899-AABBCCDD0002'];
foreach ([...$selectors, 'GPU', 'cpu', 'h100', " ryzen \t 9\n", '5950'] as $selector) {
    $result = command(['info', $selector, 'id', '--json']);
    show_as(json_encode($selector) . ' selects', array_column(json_decode($result['out'], true), 'number'));
}

// "80" is in the H100's name, but a small number is always a device's number.
show_command('info 80');
show_command('info radeon');
show_command(['info', ' ']);
?>
--EXPECT--
"1" selects: [1]
"02" selects: [2]
"nvidia-cuda-02-00-0" selects: [1]
"NVIDIA-CUDA-02-00-0" selects: [1]
"0000:01:00.0" selects: [0]
"02:00.0" selects: [1]
"00112233-4455-4677-8899-AABBCCDD0002" selects: [1]
"GPU" selects: [0,1]
"cpu" selects: [2]
"h100" selects: [0,1]
" ryzen \t 9\n" selects: [2]
"5950" selects: [2]
$ php-opencl info 80
! php-opencl: no device matches "80"; `php-opencl list` shows them all
exit 1
$ php-opencl info radeon
! php-opencl: no device matches "radeon"; `php-opencl list` shows them all
exit 1
$ php-opencl ["info"," "]
! php-opencl: the argument that names a device or a card is empty
! Try `php-opencl info --help`.
exit 2
