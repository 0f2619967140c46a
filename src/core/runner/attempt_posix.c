#include "src/core/runner/attempt.h"

#ifdef OPENCL_CAN_ISOLATE
#include "src/core/runner/report.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Once a step has hung, others of its kind get this share of the time-out, so that many devices still fit into it. */
#define SHORT_STEP_SHARE 0.05
/* This share of the time-out is kept for the steps that follow the one that failed. */
#define RESERVE_SHARE 0.2

bool opencl_failure_is_outside_kill(const opencl_failure *failure)
{
	return failure->kind == OPENCL_FAILURE_SIGNAL && (failure->code == SIGKILL || failure->code == SIGTERM);
}

static void give_up(opencl_attempt *attempt, opencl_failure_kind kind, int code)
{
	opencl_task_fail(attempt->task, &(opencl_failure){.step = OPENCL_NO_STEP, .kind = kind, .code = code});
}

void opencl_attempt_start(opencl_attempt *attempt)
{
	memset(&attempt->current, 0, sizeof(attempt->current));
	attempt->current.failure.step = OPENCL_NO_STEP;
	attempt->current.deadline = attempt->task->deadline;
	attempt->current.started_at = attempt->current.step_began_at = *attempt->clock;

	int stuck = opencl_child_registry_find_stuck(attempt->task);
	if (stuck) {
		give_up(attempt, OPENCL_FAILURE_STUCK, stuck);
		return;
	}
	int error = opencl_child_start(&attempt->current.child, attempt->task, attempt->settings);
	if (error) {
		give_up(attempt, OPENCL_FAILURE_NOT_STARTED, error);
	}
}

static void stop(opencl_attempt *attempt, opencl_failure_kind reason)
{
	if (!attempt->current.stopped) {
		attempt->current.stopped = true;
		attempt->current.failure.kind = reason;
		attempt->current.deadline = *attempt->clock + 2 * OPENCL_KILL_GRACE;
		opencl_child_close(&attempt->current.child, OPENCL_PIPE_LIFELINE);
	}
}

static bool kind_has_stalled(const opencl_task *task, uint64_t step)
{
	for (size_t i = 0; i < task->failure_count; i++) {
		if (task->failures[i].kind == OPENCL_FAILURE_TIMEOUT && (uint32_t) task->failures[i].step == (uint32_t) step) {
			return true;
		}
	}
	return false;
}

static double step_limit(const opencl_attempt *attempt, uint64_t step)
{
	const opencl_task *task = attempt->task;
	const double half = (task->deadline - *attempt->clock) / 2, short_limit = SHORT_STEP_SHARE * attempt->timeout;

	if (task->listener) {
		return task->listener->on_step(task->context, step);
	}
	if (step == OPENCL_NO_STEP) {
		return 2 * half;
	}
	return half > short_limit && kind_has_stalled(task, step) ? short_limit : half;
}

static void begin_step(opencl_attempt *attempt, uint64_t step)
{
	const double deadline = *attempt->clock + step_limit(attempt, step);

	attempt->current.failure.step = step;
	attempt->current.step_began_at = *attempt->clock;
	attempt->current.deadline = deadline < attempt->task->deadline ? deadline : attempt->task->deadline;
	opencl_child_registry_note_step(attempt->current.registered, attempt->current.status.pid, step);
}

static void take_records(opencl_attempt *attempt, const char *data, size_t size)
{
	opencl_buffer *unread = &attempt->current.unread;
	opencl_record record;
	uint64_t step;

	opencl_buffer_append(unread, data, size);
	opencl_bytes rest = opencl_buffer_bytes(unread);
	while (!attempt->current.stopped && opencl_record_next(&rest, &record)) {
		if (record.tag < OPENCL_RUNNER_TAGS && attempt->task->listener) {
			attempt->task->listener->on_record(attempt->task->context, &record);
		} else if (record.tag < OPENCL_RUNNER_TAGS) {
			opencl_record_copy(&attempt->current.records, &record);
		} else if (record.number == OPENCL_RUNNER_FINISHED) {
			/* The child is about to exit. If that hangs, the deadline kills it and its result still counts. */
			attempt->current.finished = true;
			attempt->current.deadline = *attempt->clock + OPENCL_KILL_GRACE;
		} else if (opencl_record_read(&record, &step, sizeof(step))) {
			begin_step(attempt, step);
		}
	}
	memmove(unread->data, rest.data, rest.size);
	unread->size = attempt->current.stopped ? 0 : rest.size;
	if (attempt->current.records.size + unread->size > OPENCL_MAX_REPORT_SIZE) {
		attempt->current.finished = false;
		attempt->current.failure.step = OPENCL_NO_STEP;
		stop(attempt, OPENCL_FAILURE_TOO_LARGE);
	}
}

/* Keeps the end of what the child prints, with spaces for NULs. */
static void take_output(opencl_attempt *attempt, const char *data, size_t size)
{
	char *tail = attempt->current.failure.output;
	const size_t room = OPENCL_OUTPUT_SIZE - 1, added = size < room ? size : room, before = strlen(tail);
	const size_t kept = before < room - added ? before : room - added;

	memmove(tail, tail + before - kept, kept);
	for (size_t i = 0; i < added; i++) {
		char c = data[size - added + i];
		tail[kept + i] = (char) (c ? c : ' ');
	}
	tail[kept + added] = '\0';
}

static void take_status(opencl_attempt *attempt, const char *data, size_t size)
{
	opencl_child_status *status = &attempt->current.status;

	/* A status is smaller than PIPE_BUF, so it arrives whole. Only the latest matters. */
	memcpy(status, data + size - sizeof(*status), sizeof(*status));
	if (!status->is_last) {
		attempt->current.registered =
			opencl_child_registry_add(attempt->task->name, status->pid, attempt->current.child.supervisor);
		opencl_child_registry_note_step(attempt->current.registered, status->pid, attempt->current.failure.step);
	}
}

/* Reads no more than a pipe holds, so that a child that never stops printing cannot keep the caller here. */
static void drain(opencl_attempt *attempt, int pipe, void (*take)(opencl_attempt *, const char *, size_t))
{
	opencl_child *child = &attempt->current.child;
	char chunk[16384];

	for (int i = 0; i < 64 && child->fds[pipe] >= 0; i++) {
		ssize_t size = read(child->fds[pipe], chunk, sizeof(chunk));
		if (size > 0) {
			take(attempt, chunk, (size_t) size);
		} else if (size < 0 && errno == EAGAIN) {
			return;
		} else if (size == 0 || errno != EINTR) {
			opencl_child_close(child, pipe);
		}
	}
}

static void note_failure(opencl_attempt *attempt)
{
	const opencl_child_status *status = &attempt->current.status;
	opencl_failure *failure = &attempt->current.failure;

	if (!attempt->current.stopped) {
		/* If no final status came, the supervisor itself was killed. */
		failure->kind = status->is_last ? status->kind : OPENCL_FAILURE_SIGNAL;
		failure->code = status->is_last ? status->code : SIGKILL;
	}
	if (opencl_failure_is_outside_kill(failure)) {
		failure->step = OPENCL_NO_STEP;
		if (!attempt->task->listener && attempt->outside_kills++ < OPENCL_MAX_OUTSIDE_KILLS) {
			return;
		}
	}
	opencl_task_fail(attempt->task, failure);

	/* Time is short unless the next attempt can fail too and still leave time for one more. */
	const double needed =
		3 * (attempt->current.step_began_at - attempt->current.started_at) + RESERVE_SHARE * attempt->timeout;
	attempt->task->ran_short_of_time |= attempt->task->deadline - *attempt->clock < needed;
}

static void release_child(opencl_attempt *attempt)
{
	const opencl_child_status *status = &attempt->current.status;

	opencl_child_reap(&attempt->current.child);
	/* The entry stays only for a child that may be stuck. If someone else killed the supervisor, the child is dying
	 * with it. */
	if (status->is_last ? status->kind != OPENCL_FAILURE_STUCK : !attempt->current.stopped) {
		opencl_child_registry_remove(attempt->current.registered, status->pid);
	}
	opencl_buffer_free(&attempt->current.unread);
}

static void end_attempt(opencl_attempt *attempt)
{
	opencl_task *task = attempt->task;

	release_child(attempt);
	if (attempt->current.finished || attempt->current.records.size > task->records.size) {
		opencl_buffer_free(&task->records);
		task->records = attempt->current.records;
	} else {
		opencl_buffer_free(&attempt->current.records);
	}

	task->done = attempt->current.finished;
	if (!task->done) {
		note_failure(attempt);
	}
	if (!task->done && *attempt->clock >= attempt->task->deadline) {
		give_up(attempt, OPENCL_FAILURE_TIMEOUT, 0);
	}
	if (!task->done) {
		opencl_attempt_start(attempt);
	}
}

void opencl_attempt_advance(opencl_attempt *attempt)
{
	/* The status comes first: once the supervisor has ended, all that the child wrote is in the other pipes. */
	drain(attempt, OPENCL_PIPE_STATUS, take_status);
	drain(attempt, OPENCL_PIPE_RECORDS, take_records);
	drain(attempt, OPENCL_PIPE_OUTPUT, take_output);

	const bool is_late = *attempt->clock >= attempt->current.deadline;
	if (attempt->current.child.fds[OPENCL_PIPE_STATUS] < 0 || (is_late && attempt->current.stopped)) {
		end_attempt(attempt);
	} else if (is_late) {
		if (!attempt->current.finished) {
			opencl_child_registry_note_hang(attempt->current.registered, attempt->current.status.pid);
		}
		stop(attempt, OPENCL_FAILURE_TIMEOUT);
	}
}

void opencl_attempt_stop(opencl_attempt *attempt)
{
	if (!attempt->task->done) {
		stop(attempt, OPENCL_FAILURE_TIMEOUT);
	}
}

void opencl_attempt_abandon(opencl_attempt *attempt)
{
	const double give_up_at = opencl_now() + 2 * OPENCL_KILL_GRACE;
	const int *status_fd = &attempt->current.child.fds[OPENCL_PIPE_STATUS];

	if (attempt->task->done) {
		return;
	}
	opencl_attempt_stop(attempt);
	while (*status_fd >= 0 && opencl_now() < give_up_at) {
		poll(&(struct pollfd){.fd = *status_fd, .events = POLLIN}, 1, 100);
		drain(attempt, OPENCL_PIPE_STATUS, take_status);
	}
	release_child(attempt);
	opencl_buffer_free(&attempt->current.records);
}

void opencl_attempts_wait(opencl_attempt *const *attempts, size_t count, double seconds)
{
	struct pollfd *fds = opencl_alloc(count * OPENCL_PIPE_COUNT, sizeof(*fds));
	nfds_t fd_count = 0;

	for (size_t i = 0; i < count; i++) {
		for (int pipe = 0; pipe < OPENCL_PIPE_LIFELINE; pipe++) {
			fds[fd_count++] = (struct pollfd){.fd = attempts[i]->current.child.fds[pipe], .events = POLLIN};
		}
	}
	poll(fds, fd_count, (int) (seconds * 1000) + 1);
	free(fds);
}
#endif
