--TEST--
pick prints a card's variables for a shell, and exits 1 where none fits
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

$machine = json_encode(saved_machine([
    saved_card('small', ['memory_used' => 70 * GIB], ['environment' => ['A' => 'GPU-1', 'B' => 'it\'s $(odd)']]),
    saved_card('large', ['utilization' => 0.5, 'memory_used' => 60 * GIB], ['environment' => ['A' => 'GPU-2']]),
    saved_card('plain', ['utilization' => 0.9], ['environment' => []]),
]));
$sizes = ['20G', '20gib', '20480MB', '20.5G', '1T', '20', 'lots'];
foreach (['', ' --vendor amd', ...preg_filter('/^/', ' --memory ', $sizes)] as $options) {
    $result = command_alone("pick --from -$options", $machine);
    show_result("pick$options", ['err' => preg_replace('/^(Saved|Try).*\n/m', '', $result['err'])] + $result);
}
echo 'B in a shell: ', run(['sh', '-c', 'eval "$1"; printenv B', 'sh', command_alone('pick --from -', $machine)['out']])['out'];
?>
--EXPECT--
$ php-opencl pick
export A=GPU-1
export B='it'\''s $(odd)'
$ php-opencl pick --vendor amd
! php-opencl: no amd card can take a job
!   small: it is of another kind
!   large: it is of another kind
!   plain: it is of another kind
exit 1
$ php-opencl pick --memory 20G
export A=GPU-2
$ php-opencl pick --memory 20gib
export A=GPU-2
$ php-opencl pick --memory 20480MB
export A=GPU-2
$ php-opencl pick --memory 20.5G
! php-opencl: no card with 20.5 GiB of free memory can take a job
!   small: it has 10 GiB free
!   large: it has 20 GiB free
!   plain: no variable can confine a job to it
exit 1
$ php-opencl pick --memory 1T
! php-opencl: no card with 1 TiB of free memory can take a job
!   small: it has 80 GiB in all
!   large: it has 80 GiB in all
!   plain: it has 80 GiB in all
exit 1
$ php-opencl pick --memory 20
! php-opencl: --memory takes a size with its unit, such as 20G or 512M, not "20"
exit 2
$ php-opencl pick --memory lots
! php-opencl: --memory takes a size with its unit, such as 20G or 512M, not "lots"
exit 2
B in a shell: it's $(odd)
