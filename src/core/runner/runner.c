/* The list of running tasks, and the clock by which they are judged. */
#include "src/core/runner/attempt.h"

#include <stdlib.h>
#include <string.h>

/* A wait that lasts this much longer than was asked means that the process was paused. In seconds. */
#define PAUSE_THRESHOLD 0.1

struct opencl_runner {
	opencl_settings settings;
	double clock;
	double clock_read_at; /* by opencl_now() */
	opencl_attempt **attempts;
	size_t count;
};

opencl_runner *opencl_runner_create(const opencl_settings *settings)
{
	opencl_runner *runner = opencl_alloc(1, sizeof(*runner));

	runner->settings = opencl_settings_copy(settings);
	runner->clock_read_at = opencl_now();
	return runner;
}

void opencl_runner_destroy(opencl_runner *runner)
{
	/* All children are told first, so that they end at the same time. */
	for (size_t i = 0; i < runner->count; i++) {
		opencl_attempt_stop(runner->attempts[i]);
	}
	while (runner->count > 0) {
		opencl_runner_cancel(runner, runner->attempts[0]->task);
	}
	opencl_settings_free(&runner->settings);
	free((void *) runner->attempts);
	free(runner);
}

const opencl_settings *opencl_runner_settings(const opencl_runner *runner)
{
	return &runner->settings;
}

double opencl_runner_clock(const opencl_runner *runner)
{
	return runner->clock;
}

static void advance_clock(opencl_runner *runner, double waited_at_most)
{
	const double now = opencl_now(), passed = now - runner->clock_read_at;

	runner->clock += passed < waited_at_most + PAUSE_THRESHOLD ? passed : waited_at_most + PAUSE_THRESHOLD;
	runner->clock_read_at = now;
}

static bool is_isolated(const opencl_runner *runner, const opencl_task *task)
{
	return runner->settings.isolate && !task->in_process;
}

void opencl_runner_add(opencl_runner *runner, opencl_task *task)
{
	opencl_attempt *attempt = opencl_alloc(1, sizeof(*attempt));

	*attempt = (opencl_attempt){
		.task = task,
		.settings = &runner->settings,
		.clock = &runner->clock,
		.timeout = task->deadline - runner->clock,
	};
	runner->attempts =
		(opencl_attempt **) opencl_resize((void *) runner->attempts, runner->count + 1, sizeof(opencl_attempt *));
	runner->attempts[runner->count++] = attempt;
	if (is_isolated(runner, task)) {
		opencl_attempt_start(attempt);
	} else {
		opencl_run_in_process(task);
	}
}

static void remove_at(opencl_runner *runner, size_t index)
{
	free(runner->attempts[index]);
	memmove((void *) (runner->attempts + index), (const void *) (runner->attempts + index + 1),
		(--runner->count - index) * sizeof(opencl_attempt *));
}

void opencl_runner_cancel(opencl_runner *runner, opencl_task *task)
{
	for (size_t i = 0; i < runner->count; i++) {
		if (runner->attempts[i]->task == task) {
			opencl_attempt_abandon(runner->attempts[i]);
			remove_at(runner, i);
			return;
		}
	}
}

static double seconds_until_due(const opencl_runner *runner, double seconds)
{
	for (size_t i = 0; i < runner->count; i++) {
		const opencl_attempt *attempt = runner->attempts[i];
		const double left = attempt->task->done ? 0 : attempt->current.deadline - runner->clock;
		seconds = left < seconds ? left : seconds;
	}
	return seconds > 0 ? seconds : 0;
}

void opencl_runner_wait(opencl_runner *runner, double seconds)
{
	seconds = seconds_until_due(runner, seconds);
	if (seconds > 0) {
		opencl_attempts_wait(runner->attempts, runner->count, seconds);
	}
	advance_clock(runner, seconds);

	for (size_t i = 0; i < runner->count;) {
		opencl_task *task = runner->attempts[i]->task;
		if (!task->done) {
			opencl_attempt_advance(runner->attempts[i]);
		}
		if (!task->done) {
			i++;
			continue;
		}
		remove_at(runner, i);
		if (task->on_done) {
			task->on_done(task->context);
		}
	}
}
