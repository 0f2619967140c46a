#include "src/core/reservations/folder.h"

#ifdef __linux__
#include "src/core/base/process.h"

#include <errno.h>
#include <poll.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef SYS_pidfd_open
#define SYS_pidfd_open 434 /* on every architecture that PHP runs on */
#endif

static _Noreturn void keep_until_exit(int pidfd)
{
	struct pollfd job = {.fd = pidfd, .events = POLLIN};

	setsid();
	for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
		close(fd);
	}
	while (poll(&job, 1, -1) < 0 && errno == EINTR) {
	}
	/* An exit would free the memory first, and the next job is waiting. */
	opencl_close_from(0);
	_exit(0);
}

/* Some programs, as ssh, close the descriptors that they inherit. So a process that is not the job's child, and gets
 * none of its signals, keeps copies. Linux before 5.3 has no pidfd, and there the job's own must do. */
static void start_keeper(void)
{
	const int pidfd = (int) syscall(SYS_pidfd_open, getpid(), 0);
	const pid_t child = pidfd < 0 ? -1 : fork();

	if (child == 0) {
		if (fork() == 0) {
			keep_until_exit(pidfd);
		}
		_exit(0);
	}
	while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR) {
	}
}

int opencl_exec_job(char *const *command)
{
	start_keeper();
	execvp(command[0], command);
	return errno;
}
#endif
