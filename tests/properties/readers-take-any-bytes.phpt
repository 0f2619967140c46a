--TEST--
The readers of snapshots and of the monitor's files, the specs and the parsers hold their properties on seeded random input
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/harness.inc';
require __DIR__ . '/../support/processes.inc';
is_dir(PROJECT_ROOT . '/src/core') || exit('skip needs the sources');
require_plain_process();
$probe = 'echo "int main(void) {}" | cc -fsanitize=address,undefined -x c - && ./a.out';
run(['sh', '-c', $probe], [], temp_folder())['status'] === 0 || exit('skip the sanitizers do not run here');
?>
--INI--
opencl.system_root=/nonexistent
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$folder = temp_folder();
$cc = ['cc', '-std=gnu11', '-D_GNU_SOURCE', '-I' . PROJECT_ROOT, '-fsanitize=address,undefined', '-fno-sanitize-recover=all'];
$plain = ['LD_PRELOAD' => null, 'ASAN_OPTIONS' => null, 'UBSAN_OPTIONS' => null];
$sources = [...glob(PROJECT_ROOT . '/src/core/*/*.c'), ...glob(PROJECT_ROOT . '/src/core/*/*/*.c')];
echo run([...$cc, '-r', ...$sources, __DIR__ . '/../fuzz/seeded.c', '-o', 'core.o'], $plain, $folder)['err'];

foreach (['snapshot', 'names', 'versions', 'sysfs', 'monitor', 'incidents'] as $target) {
    echo run([...$cc, 'core.o', __DIR__ . "/../fuzz/$target.c", '-lm', '-o', $target], $plain, $folder)['err'];
    $result = run(["$folder/$target", '2026', '3000'], $plain);
    echo "$target: {$result['out']}{$result['err']}";
}
?>
--EXPECT--
snapshot: 3000 inputs
names: 3000 inputs
versions: 3000 inputs
sysfs: 3000 inputs
monitor: 3000 inputs
incidents: 3000 inputs
