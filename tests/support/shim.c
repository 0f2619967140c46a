/* Preloaded into PHP to play faults of the system that a test cannot cause. Variables switch them on.
 * AddressSanitizer calls some of these while it starts, when dlsym() is not safe, so they go straight to the kernel. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* SHIM_UNKILLABLE: SIGKILL does nothing, as to a process that waits inside a kernel driver. */
int kill(pid_t pid, int signal_number)
{
	return signal_number == SIGKILL && getenv("SHIM_UNKILLABLE") ? 0 : (int) syscall(SYS_kill, pid, signal_number);
}

int prctl(int option, ...)
{
	unsigned long values[4];
	va_list arguments;

	va_start(arguments, option);
	for (int i = 0; i < 4; i++) {
		values[i] = va_arg(arguments, unsigned long);
	}
	va_end(arguments);
	if (option == PR_SET_PDEATHSIG && getenv("SHIM_UNKILLABLE")) {
		return 0;
	}
	return (int) syscall(SYS_prctl, option, values[0], values[1], values[2], values[3]);
}

/* SHIM_SLOW_EXIT: names a library. A process that has loaded it takes a minute to end. */
void _exit(int status)
{
	const char *library = getenv("SHIM_SLOW_EXIT");

	if (library && dlopen(library, RTLD_LAZY | RTLD_NOLOAD)) {
		sleep(60);
	}
	syscall(SYS_exit_group, status);
	__builtin_unreachable();
}

/* SHIM_NO_FORK: the limit on processes is reached. */
pid_t fork(void)
{
	pid_t (*real)(void) = dlsym(RTLD_NEXT, "fork");

	if (getenv("SHIM_NO_FORK")) {
		errno = EAGAIN;
		return -1;
	}
	return real();
}

/* SHIM_CLOCK: names a file whose size is the number of seconds that the clocks have jumped.
 * SHIM_PAST: likewise for the seconds that the Unix time is behind. */
int clock_gettime(clockid_t clock, struct timespec *time)
{
	const char *path = getenv("SHIM_CLOCK");
	struct stat file;
	int result = (int) syscall(SYS_clock_gettime, clock, time);

	if (path && stat(path, &file) == 0) {
		time->tv_sec += file.st_size;
	}
	if (clock == CLOCK_REALTIME && (path = getenv("SHIM_PAST")) && stat(path, &file) == 0) {
		time->tv_sec -= file.st_size;
	}
	return result;
}

/* SHIM_FORBIDDEN: a device cgroup forbids the files whose paths hold this text. */
int faccessat(int folder, const char *path, int mode, int flags)
{
	const char *forbidden = getenv("SHIM_FORBIDDEN");

	if (forbidden && strstr(path, forbidden)) {
		errno = EPERM;
		return -1;
	}
	return ((int (*)(int, const char *, int, int)) dlsym(RTLD_NEXT, "faccessat"))(folder, path, mode, flags);
}
