#include "src/core/base/process.h"

#ifdef __linux__
#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

void opencl_close_from(int first)
{
#ifdef SYS_close_range
	if (syscall(SYS_close_range, first, ~0U, 0) == 0) {
		return;
	}
#endif
	/* Linux before 5.9 needs a loop. It is bounded, because a container's limit can be a billion descriptors. */
	const long most = 1L << 20, limit = sysconf(_SC_OPEN_MAX);
	for (int fd = first; fd < limit && fd < most; fd++) {
		close(fd);
	}
}

void opencl_end_with_parent(void)
{
	prctl(PR_SET_PDEATHSIG, SIGKILL);
}

uint64_t opencl_process_cpu_time(int pid)
{
	struct timespec time;
	clockid_t clock;

	return clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &time) == 0
		? (uint64_t) time.tv_sec * 1000000000 + (uint64_t) time.tv_nsec
		: 0;
}
#else
uint64_t opencl_process_cpu_time(int pid)
{
	(void) pid;
	return 0;
}
#endif
