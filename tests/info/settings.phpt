--TEST--
A setting that makes no sense is refused with its cause, and the default stays
--EXTENSIONS--
opencl
--INI--
opencl.system_root=/nonexistent
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

foreach (['0', '-1', '10s', '1e99', ' 2.5 '] as $value) {
    show_as("timeout \"$value\" replaces", ini_set('opencl.timeout', $value));
}
show_as('max_age "never" replaces', ini_set('opencl.max_age', 'never'));
show_as('max_age "0" replaces', ini_set('opencl.max_age', '0'));
show_as('ini_set() of the system settings', array_map(fn ($name) => ini_set("opencl.$name", '0'), ['library', 'system_root', 'isolate', 'processes', 'compute']));
$ini = ['opencl.isolate' => 'onn', 'opencl.compute' => 'web', 'opencl.processes' => '" On "', 'display_errors' => 1];
echo run_php('show_as("the defaults", isolate: ini_get("opencl.isolate"), compute: ini_get("opencl.compute"));', $ini);
$paths = 'show_as("paths", ...array_map(fn ($name) => ini_get("opencl.$name"), ["monitor", "library", "system_root"]));';
echo run_php($paths, ['opencl.monitor' => 'on', 'opencl.library' => '"Yes"', 'opencl.system_root' => 'true', 'display_errors' => 1]);
echo run_php($paths, ['opencl.monitor' => 'run/monitor', 'display_errors' => 1]);
show_as('status_span "3" replaces', ini_set('opencl.status_span', '3'));
?>
--EXPECTF--
Warning: opencl.timeout must be a number of seconds above 0 and up to 31536000, "0" given in %s
timeout "0" replaces: false

Warning: opencl.timeout must be %s, "-1" given in %s
timeout "-1" replaces: false

Warning: opencl.timeout must be %s, "10s" given in %s
timeout "10s" replaces: false

Warning: opencl.timeout must be %s, "1e99" given in %s
timeout "1e99" replaces: false
timeout " 2.5 " replaces: "10"

Warning: opencl.max_age must be a number of seconds from 0 to 31536000, "never" given in %s
max_age "never" replaces: false
max_age "0" replaces: "300"
ini_set() of the system settings: [false,false,false,false,false]

Warning: opencl.isolate must be 1 or 0, "onn" given in %s

Warning: opencl.compute must be cli, 1 or 0, "web" given in %s
the defaults: isolate="1" compute="cli"

Warning: opencl.library must be a path, not a switch, "Yes" given in %s

Warning: opencl.system_root must be a path, not a switch, "1" given in %s

Warning: opencl.monitor must be the absolute path of the monitor's file, or empty, "1" given in %s
paths: "/run/php-opencl/monitor" "" "/"

Warning: opencl.monitor must be %s, "run/monitor" given in %s
paths: "/run/php-opencl/monitor" "" "/nonexistent"

Warning: opencl.status_span must be a number of seconds from 0 to 2, "3" given in %s
status_span "3" replaces: false
