--TEST--
An Xid ends with a reset or a new start of the driver, and only one that needs no reset with time
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/incidents.inc';

$server = new OpenCL\Tests\GpuServer();
[$ill, $well] = ['pci-01-00-0 critical, xid_hardware', 'pci-01-00-0 ok'];
$server->start();
$server->xid(119);
$server->monitor->stop();
$server->change(['energy' => 99000000]);
$server->expect('more energy used', $ill);
$server->change(['energy' => 0]);
$server->expect('a counter that reads 0', $ill);
$server->change(['energy' => 5000]);
$server->expect('the counter began anew', $well);
$server->start();
$server->change(['energy' => 99000000]);
$server->restart();
$server->expect('and has since passed its old value', $well);

$server->xid(120);
$server->monitor->stop();
$link = "$server->root/sys/bus/pci/devices/0000:01:00.0/driver";
symlink(readlink($link), "$link.new");
rename("$link.new", $link);
$server->expect('the driver was bound anew', $well);

$server->start();
$server->xid(95, 94);
$server->monitor->stop();
$source = file_tree(['tomorrow.c' => <<<'C'
    #define _GNU_SOURCE
    #include <dlfcn.h>
    #include <time.h>
    int clock_gettime(clockid_t clock, struct timespec *time) {
        int result = ((int (*)(clockid_t, struct timespec *)) dlsym(RTLD_NEXT, "clock_gettime"))(clock, time);
        time->tv_sec += clock == CLOCK_REALTIME ? 25 * 3600 : 0;
        return result;
    }
    void *dlopen(const char *path, int flags) {
        return ((void *(*)(const char *, int)) dlsym(RTLD_NEXT, "dlopen"))(path, flags & ~RTLD_DEEPBIND);
    }
    C]);
$server->expect('today', "$ill, xid_warning");
putenv('LD_PRELOAD=' . trim(getenv('LD_PRELOAD') . ' ' . compile_library("$source/tomorrow.c")));
$server->expect('tomorrow', $ill);
?>
--EXPECT--
more energy used: pci-01-00-0 critical, xid_hardware
a counter that reads 0: pci-01-00-0 critical, xid_hardware
the counter began anew: pci-01-00-0 ok
and has since passed its old value: pci-01-00-0 ok
the driver was bound anew: pci-01-00-0 ok
today: pci-01-00-0 critical, xid_hardware, xid_warning
tomorrow: pci-01-00-0 critical, xid_hardware
