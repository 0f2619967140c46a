--TEST--
run becomes the job, with its arguments, signals and exit code, and says why no card fits
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/processes.inc';
require_no_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/jobs.inc';

[$ini] = use_idle_cards([], ['memory_used' => 70 * GIB], ['ecc_errors' => 1]);
$run = fn (string ...$words) => [...php_command($ini), COMMAND, 'run', ...$words];

show_command(['run', '--', 'sh', '-c', 'echo "$CUDA_VISIBLE_DEVICES" | cut -c1-4; printf "[%s]" "$@"; exit 7', 'sh', ' a ', '', '--help', '--'], $ini);
foreach (['-- no-such-program', '-- /', '', 'echo --wait 1', '--shared -- true', '--cards 0 -- true', '--memory 1T --wait 600 -- true'] as $words) {
    show_command("run $words", $ini);
}

echo "\nA job that closes what it inherits:\n";
$script = 'for fd in /proc/$$/fd/??*; do eval "exec ${fd##*/}>&-"; done; trap "echo ended; exit 3" TERM; echo; read';
[$job, , $output] = start($run('--memory', '20G', '--', 'bash', '-c', $script));
fgets($output);
show_command('run --memory 20G -- true', $ini);
show_command('run --cards 2 --wait 0.05 -- true', $ini);
[$next, , $nextOutput] = start($run('--memory', '20G', '--wait', '600', '--', 'echo', 'the next runs'));
echo fgets($nextOutput);
proc_terminate($job, 15);
echo fgets($output), 'exit ', proc_close($job), "\n", fgets($nextOutput);

$signals = ['grep', '^Sig[BI]', '/proc/self/status'];
$nohup = ['env', '--default-signal', 'nohup'];
show_as('signals as without run', run([...$nohup, ...$run('--', ...$signals)]) === run([...$nohup, ...$signals]));
echo run_on_machine('show_error(fn () => cl_exec_job(["true"]));', $ini + ['disable_functions' => 'proc_open']);
show_error(fn () => cl_exec_job([]));
show_error(fn () => cl_exec_job(['true', 1]));
?>
--EXPECT--
$ php-opencl ["run","--","sh","-c","echo \"$CUDA_VISIBLE_DEVICES\" | cut -c1-4; printf \"[%s]\" \"$@\"; exit 7","sh"," a ","","--help","--"]
GPU-
[ a ][][--help][--]exit 7
$ php-opencl run -- no-such-program
! php-opencl: cannot run no-such-program: No such file or directory
exit 127
$ php-opencl run -- /
! php-opencl: cannot run /: Permission denied
exit 126
$ php-opencl run
! php-opencl: put the job's command last, after "--"
! Try `php-opencl run --help`.
exit 2
$ php-opencl run echo --wait 1
! php-opencl: put the job's command last, after "--"
! Try `php-opencl run --help`.
exit 2
$ php-opencl run --shared -- true
! php-opencl: --shared needs --memory
! Try `php-opencl run --help`.
exit 2
$ php-opencl run --cards 0 -- true
! php-opencl: --cards takes a whole number above 0, not "0"
! Try `php-opencl run --help`.
exit 2
$ php-opencl run --memory 1T --wait 600 -- true
! php-opencl: this job can never have 1 card with 1 TiB of free memory
!   pci-01-00-0: it has 79.1 GiB in all
!   pci-02-00-0: it has 79.1 GiB in all
!   pci-03-00-0: it has 79.1 GiB in all
exit 75

A job that closes what it inherits:
$ php-opencl run --memory 20G -- true
! php-opencl: this job cannot now have 1 card with 20 GiB of free memory
!   pci-01-00-0: it is reserved
!   pci-02-00-0: it has 9.1 GiB free
!   pci-03-00-0: it is critical
exit 75
$ php-opencl run --cards 2 --wait 0.05 -- true
! Waiting for 2 cards.
! php-opencl: this job cannot now have 2 cards
!   pci-01-00-0: it is reserved
!   pci-02-00-0: it fits, but too few of its model do
!   pci-03-00-0: it is critical
exit 75
Waiting for 1 card with 20 GiB of free memory.
ended
exit 3
the next runs
signals as without run: true
OpenCL\OpenCLException: Only the command line may, and only where proc_open() is enabled
ValueError: cl_exec_job(): Argument #1 ($command) must be one or more strings without null bytes
ValueError: cl_exec_job(): Argument #1 ($command) must be one or more strings without null bytes
