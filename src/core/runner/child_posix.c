#include "src/core/runner/child.h"

#ifdef OPENCL_CAN_ISOLATE
#include "src/core/base/environment.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

void opencl_child_close(opencl_child *child, int pipe)
{
	if (child->fds[pipe] >= 0) {
		close(child->fds[pipe]);
		child->fds[pipe] = -1;
	}
}

static int open_pipes(opencl_child *ours, opencl_child *theirs)
{
	for (int i = 0; i < OPENCL_PIPE_COUNT; i++) {
		int ends[2];
		if (pipe2(ends, O_CLOEXEC) != 0) {
			return errno;
		}
		ours->fds[i] = ends[i == OPENCL_PIPE_LIFELINE];
		theirs->fds[i] = ends[i != OPENCL_PIPE_LIFELINE];
		fcntl(ours->fds[i], F_SETFL, O_NONBLOCK);
	}
	return 0;
}

static int fork_supervisor(
	opencl_child *child, const int *fds, const opencl_task *task, const opencl_settings *settings)
{
	sigset_t all, before;

	/* Signals are blocked, or one of PHP's handlers could run in the supervisor before it has reset them. */
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	child->supervisor = fork();
	int error = child->supervisor < 0 ? errno : 0;
	if (child->supervisor == 0) {
		opencl_supervisor(fds, task, settings, child->scratch);
	}
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	return error;
}

int opencl_child_start(opencl_child *child, const opencl_task *task, const opencl_settings *settings)
{
	opencl_child theirs = *child = (opencl_child){.fds = {-1, -1, -1, -1}};

	if (task->scratch_variable && !opencl_environment_get(settings->environment, task->scratch_variable)) {
		child->scratch = opencl_scratch_create(settings->environment);
	}
	int error = open_pipes(child, &theirs);
	if (!error) {
		error = fork_supervisor(child, theirs.fds, task, settings);
	}
	opencl_child_reap(&theirs);
	if (error) {
		opencl_child_reap(child);
	}
	return error;
}

void opencl_child_reap(opencl_child *child)
{
	if (child->supervisor > 0) {
		if (child->fds[OPENCL_PIPE_STATUS] >= 0) {
			kill(child->supervisor, SIGKILL);
		}
		while (waitpid(child->supervisor, NULL, 0) < 0 && errno == EINTR) {
		}
	}
	for (int i = 0; i < OPENCL_PIPE_COUNT; i++) {
		opencl_child_close(child, i);
	}
	opencl_scratch_remove(child->scratch);
	free(child->scratch);
	child->scratch = NULL;
	child->supervisor = 0;
}
#endif
