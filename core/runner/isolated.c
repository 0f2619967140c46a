/* Waits on all tasks' children at once. */
#include "core/runner/report.h"

#ifdef OPENCL_CAN_ISOLATE
#include "core/runner/attempt.h"

#include <poll.h>
#include <stdlib.h>

static void wait_for_any(const opencl_attempt *attempts, size_t count, struct pollfd *fds)
{
	double now = opencl_now(), seconds = 60;
	nfds_t fd_count = 0;

	for (const opencl_attempt *attempt = attempts; attempt < attempts + count; attempt++) {
		if (attempt->task->done) {
			continue;
		}
		for (int pipe = 0; pipe < OPENCL_PIPE_LIFELINE; pipe++) {
			fds[fd_count++] = (struct pollfd){.fd = attempt->current.child.fds[pipe], .events = POLLIN};
		}
		if (attempt->current.deadline - now < seconds) {
			seconds = attempt->current.deadline - now;
		}
	}
	/* A signal only makes the caller look early. */
	poll(fds, fd_count, seconds > 0 ? (int) (seconds * 1000) + 1 : 0);
}

static size_t count_done(const opencl_task *tasks, size_t count)
{
	size_t done = 0;

	for (size_t i = 0; i < count; i++) {
		done += tasks[i].done;
	}
	return done;
}

void opencl_run_isolated(
	opencl_task *tasks, size_t count, const opencl_settings *settings, void (*progress)(void *context), void *context)
{
	opencl_attempt *attempts = opencl_alloc(count, sizeof(*attempts));
	struct pollfd *fds = opencl_alloc(count * OPENCL_PIPE_COUNT, sizeof(*fds));
	const double deadline = opencl_now() + settings->timeout;

	for (size_t i = 0; i < count; i++) {
		attempts[i] = (opencl_attempt){.task = &tasks[i], .settings = settings, .task_deadline = deadline};
		opencl_attempt_start(&attempts[i]);
	}
	for (size_t done, announced = 0; (done = count_done(tasks, count)) < count; announced = done) {
		if (progress && done > announced) {
			progress(context);
		}
		wait_for_any(attempts, count, fds);
		for (size_t i = 0; i < count; i++) {
			if (!tasks[i].done) {
				opencl_attempt_advance(&attempts[i]);
			}
		}
	}
	free(fds);
	free(attempts);
}
#endif
