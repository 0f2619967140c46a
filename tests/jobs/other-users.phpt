--TEST--
Reservations hold between users, FPM pools and containers, and no user removes the files of another
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/harness.inc';
require __DIR__ . '/../support/fpm.inc';
OpenCL\Tests\Fpm::required();
require_programs('setpriv', 'unshare');
run(['unshare', '--mount', '--pid', '--fork', 'true'])['status'] === 0 || exit('skip needs root, to act as other users');
require_once __DIR__ . '/../support/processes.inc';
require_no_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/jobs.inc';

require __DIR__ . '/../support/fpm.inc';

[$ini] = use_idle_cards([], [], []);
// Other users may not be able to enter the checkout or the build's folder.
$copy = temp_folder();
run(['cp', '-r', PROJECT_ROOT . '/lib', extension_file(), $copy]);
$reserve = "require '$copy/lib/autoload.php'; umask(077);" . '
    try {
        echo OpenCL\Machine::local()->reserve()->cards[0]->id ?? "(none)", "\n";
    } catch (Exception $error) {
        echo preg_replace("~ /\S+|\. All.*~", "", $error->getMessage()), "\n";
    }';
$php = str_replace(extension_file(), "$copy/" . basename(extension_file()), php_command($ini));
$nobody = ['setpriv', '--reuid=65534', '--regid=65534', '--clear-groups', ...$php];

$first = start([...$nobody, '-r', "$reserve fgets(STDIN);"]);
echo 'nobody, who makes the folder: ', fgets($first[2]);
$mount = ['sh', '-c', 'mount --bind "$0" "$1" && shift && exec "$@"', $ini['opencl.reservations'], $volume = temp_folder()];
$container = ['unshare', '--mount', '--pid', '--fork', ...$mount, ...$php, '-d', "opencl.reservations=$volume"];
$second = start([...$container, '-r', "$reserve fgets(STDIN);"]);
echo 'root, in a container that mounts it: ', fgets($second[2]);

$fpm = new OpenCL\Tests\Fpm([], $ini, 1, ['other' => "php_admin_value[open_basedir] = " . dirname($copy)]);
echo 'a request: ', $fpm->run($reserve);
echo 'one of another pool, since the first has ended: ', $fpm->run($reserve, 'other');
array_map('fclose', [$first[1], $second[1]]);
array_map('proc_close', [$first[0], $second[0]]);
echo 'root, once all have ended: ', run([...$php, '-r', $reserve])['out'];
$owners = array_map('fileowner', glob("{$ini['opencl.reservations']}/*"));
sort($owners);
show_as('owners of the files', $owners);

foreach ([0755, 0744, 0700] as $mode) {
    chown($ini['opencl.reservations'], 0);
    chmod($ini['opencl.reservations'], $mode);
    echo 'nobody, under mode ', decoct($mode), ': ', run([...$nobody, '-r', $reserve])['out'];
}
?>
--EXPECT--
nobody, who makes the folder: pci-01-00-0
root, in a container that mounts it: pci-02-00-0
a request: pci-03-00-0
one of another pool, since the first has ended: pci-03-00-0
root, once all have ended: pci-01-00-0
owners of the files: [0,33,65534]
nobody, under mode 755: Cannot use for reservations: Permission denied
nobody, under mode 744: Cannot use for reservations: Permission denied
nobody, under mode 700: Cannot use for reservations: Permission denied
