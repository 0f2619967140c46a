--TEST--
The library installs with Composer from its archive and from git, and works with and without the extension
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/harness.inc';
require_programs('composer', 'zip', 'git');
file_exists(PROJECT_ROOT . '/.git') || exit('skip needs a checkout');
str_contains(run(['composer', 'show', '--platform'], ['LD_PRELOAD' => null])['out'], 'ext-zip') || exit('skip Composer has no zip extension');
?>
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$packages = temp_folder();
$env = ['COMPOSER_HOME' => temp_folder(), 'COMPOSER_ALLOW_SUPERUSER' => '1', 'LD_PRELOAD' => null];
$step = function (array $command, ?string $folder = null) use ($env): string {
    $result = run($command, $env, $folder);
    return $result['status'] === 0 ? $result['out'] : exit($result['out'] . $result['err']);
};
$step([PROJECT_ROOT . '/scripts/package', $packages, 'composer', 'git', 'git']);
show_as('commits after two runs', (int) $step(['git', 'rev-list', '--count', 'main'], "$packages/php-opencl-library.git"));
foreach (['artifact' => $packages, 'vcs' => "file://$packages/php-opencl-library.git"] as $type => $url) {
    $project = file_tree(['composer.json' => json_encode(['repositories' => [compact('type', 'url'), ['packagist.org' => false]]])]);
    $step(['composer', 'require', '-n', 'php-opencl/library:' . phpversion('opencl')], $project);
    show_as($type, array_map('basename', glob("$project/vendor/php-opencl/library/*")));
}

use_drivers('nvidia-h100');
$code = 'require "vendor/autoload.php"; echo OpenCL\Machine::%s()->devices()[0]->specs->name, "\n";';
echo 'demo alone: ', run([PHP_BINARY, '-n', '-r', sprintf($code, 'demo')], [], $project)['out'];
echo 'local: ', run([...php_command(), '-r', sprintf($code, 'local')], [], $project)['out'];
echo 'command: ', run([...php_command(), 'vendor/bin/php-opencl', 'info', 'name'], [], $project)['out'];
show_as('command alone', run([PHP_BINARY, '-n', 'vendor/bin/php-opencl'], [], $project)['status']);
?>
--EXPECT--
commits after two runs: 1
artifact: ["LICENSE","README.md","bin","composer.json","deploy","docs","examples","lib","opencl.stub.php","stubs","web"]
vcs: ["LICENSE","README.md","bin","composer.json","deploy","docs","examples","lib","opencl.stub.php","stubs","web"]
demo alone: NVIDIA H100 80GB HBM3
local: NVIDIA H100 80GB HBM3
command: NVIDIA H100 80GB HBM3
command alone: 3
