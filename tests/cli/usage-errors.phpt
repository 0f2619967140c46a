--TEST--
A wrong command line gets its cause and exit code 2
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/command.inc';
use_server();

show_command('staus');
show_command('--json staus');
show_command('list --jsn');
show_command('-x');
show_command('list --json=yes');
show_command('doctor now');
show_command('info 0 max_compute_unit');
show_command('info global_memory');
show_command('serve --listen');
foreach (['0', '-1', 'soon', '1e9', 'NAN'] as $seconds) {
    echo strtok(command("status --watch $seconds")['err'], "\n"), "\n";
}
show_as('a long word is cut short', strlen(command(['info', '0', str_repeat('x', 100000)])['err']) < 200);
?>
--EXPECT--
$ php-opencl staus
! php-opencl: unknown command "staus"; did you mean "status"?
! Try `php-opencl --help`.
exit 2
$ php-opencl --json staus
! php-opencl: unknown command "staus"; did you mean "status"?
! Try `php-opencl --help`.
exit 2
$ php-opencl list --jsn
! php-opencl: unknown option "--jsn"; did you mean "--json"?
! Try `php-opencl list --help`.
exit 2
$ php-opencl -x
! php-opencl: unknown option "-x"
! Try `php-opencl --help`.
exit 2
$ php-opencl list --json=yes
! php-opencl: --json takes no value
! Try `php-opencl list --help`.
exit 2
$ php-opencl doctor now
! php-opencl: unexpected argument "now"
! Try `php-opencl doctor --help`.
exit 2
$ php-opencl info 0 max_compute_unit
! php-opencl: unknown key "max_compute_unit"; did you mean "max_compute_units"?
! Try `php-opencl info --help`.
exit 2
$ php-opencl info global_memory
! php-opencl: unknown key "global_memory"; did you mean "global_mem_size" or "specs.memory" or "memory" or "unified_memory" or "global_free_memory_amd" or "global_mem_cache_type"?
! Try `php-opencl info --help`.
exit 2
$ php-opencl serve --listen
! php-opencl: --listen needs a value: --listen HOST:PORT
! Try `php-opencl serve --help`.
exit 2
php-opencl: --watch takes a number of seconds from 0.1 to 86400, not "0"
php-opencl: --watch takes a number of seconds from 0.1 to 86400, not "-1"
php-opencl: --watch takes a number of seconds from 0.1 to 86400, not "soon"
php-opencl: --watch takes a number of seconds from 0.1 to 86400, not "1e9"
php-opencl: --watch takes a number of seconds from 0.1 to 86400, not "NAN"
a long word is cut short: true
