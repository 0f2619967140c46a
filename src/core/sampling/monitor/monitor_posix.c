/* The monitor's loop. Its children read at the start of each tick of the interval, and it publishes once they have. */
#include "src/core/sampling/monitor/monitor.h"

#ifdef OPENCL_CAN_ISOLATE
#include "src/core/sampling/monitor/bus_watcher.h"
#include "src/core/sampling/monitor/publisher.h"
#include "src/core/sampling/monitor/second_opinion.h"
#include "src/core/sampling/monitor/watchers.h"

#include <signal.h>
#include <string.h>

/* For this many seconds a new monitor waits for its first readings, while readers still take their own. */
#define FIRST_WAIT 2.0

typedef struct {
	opencl_runner *runner;
	opencl_sample sample;
	opencl_bus_watcher bus;
	opencl_watchers *watchers;
	opencl_second_opinion opinions[OPENCL_SOURCE_COUNT];
	opencl_publisher publisher;
	double interval;
} monitor;

static const int stop_signals[] = {SIGTERM, SIGINT, SIGHUP};
static volatile sig_atomic_t is_stopped;

static void stop(int signal_number)
{
	(void) signal_number;
	is_stopped = true;
}

static void tend(monitor *self)
{
	opencl_bus_watcher_tend(&self->bus);
	if (!self->sample.summary.discovered_at) {
		return;
	}
	unsigned restarts = self->bus.gainers;
	for (opencl_source_id id = 0; id < OPENCL_SOURCE_COUNT; id++) {
		restarts |= (unsigned) opencl_second_opinion_tend(&self->opinions[id], self->runner, &self->sample, id) << id;
	}
	opencl_watchers_tend(self->watchers, restarts);
	self->bus.gainers = 0;
}

/* Figures that no child has renewed are withdrawn. A failure stays true for as long as its child is kept waiting. */
static void age_readings(monitor *self)
{
	const double now = opencl_unix_time(), oldest = now - opencl_watchers_longest_delay(self->watchers);

	for (size_t i = 0; i < self->sample.count; i++) {
		opencl_gpu *gpu = &self->sample.gpus[i];
		if (gpu->reading.reason != OPENCL_REASON_NONE) {
			gpu->reading.sampled_at = now;
		} else if (gpu->reading.sampled_at < oldest) {
			opencl_gpu_reset(gpu, OPENCL_REASON_NOT_SAMPLED);
		}
	}
}

static void wait_for_first_readings(monitor *self)
{
	for (tend(self); !is_stopped && !self->bus.start_error; tend(self)) {
		if (self->sample.summary.discovered_at > 0 &&
			(opencl_watchers_have_read(self->watchers, 1) || opencl_runner_clock(self->runner) > FIRST_WAIT)) {
			return;
		}
		opencl_runner_wait(self->runner, 0.1);
	}
}

/* A child that is late holds the others' readings back for half an interval at most. */
static void wait_for_next_readings(monitor *self)
{
	const uint64_t tick = opencl_tick(self->interval) + 1;
	const double begins_at = (double) tick * self->interval, latest = begins_at + self->interval / 2;

	for (double now; !is_stopped && (now = opencl_now()) < latest;) {
		if (now >= begins_at && opencl_watchers_have_read(self->watchers, tick)) {
			return;
		}
		opencl_runner_wait(self->runner, latest - now);
	}
	/* After the monitor was stopped for a while, what the children have written since is still unread. */
	opencl_runner_wait(self->runner, 0);
}

static char *run(monitor *self)
{
	char *message = NULL;

	wait_for_first_readings(self);
	if (self->bus.start_error) {
		return opencl_format("Cannot start a child process: %s", strerror(self->bus.start_error));
	}
	for (; !is_stopped && !message; wait_for_next_readings(self)) {
		tend(self);
		age_readings(self);
		message = opencl_publish(&self->publisher, &self->sample);
	}
	return message;
}

static char *open_and_run(const opencl_settings *settings, const opencl_monitor_options *options)
{
	monitor self = {.interval = options->interval};
	char *message = opencl_publisher_open(&self.publisher, options);

	if (message) {
		opencl_publisher_close(&self.publisher, false);
		return message;
	}
	self.runner = opencl_runner_create(settings);
	self.bus = (opencl_bus_watcher){.runner = self.runner, .sample = &self.sample};
	self.watchers = opencl_watchers_create(self.runner, &self.sample, self.interval);
	message = run(&self);

	opencl_runner_destroy(self.runner);
	opencl_publisher_close(&self.publisher, !message);
	opencl_watchers_free(self.watchers);
	for (size_t i = 0; i < OPENCL_SOURCE_COUNT; i++) {
		opencl_second_opinion_free(&self.opinions[i]);
	}
	opencl_bus_watcher_free(&self.bus);
	opencl_sample_free(&self.sample);
	return message;
}

char *opencl_run_monitor(const opencl_settings *settings, const opencl_monitor_options *options)
{
	struct sigaction before[OPENCL_COUNT(stop_signals)];
	opencl_settings isolated = *settings;

	isolated.isolate = true;
	isolated.processes = options->processes;
	is_stopped = false;
	for (size_t i = 0; i < OPENCL_COUNT(stop_signals); i++) {
		sigaction(stop_signals[i], NULL, &before[i]);
		/* Under nohup, a hang-up is meant to be ignored. */
		if (stop_signals[i] != SIGHUP || before[i].sa_handler != SIG_IGN) {
			sigaction(stop_signals[i], &(struct sigaction){.sa_handler = stop}, NULL);
		}
	}
	char *message = open_and_run(&isolated, options);
	for (size_t i = 0; i < OPENCL_COUNT(stop_signals); i++) {
		sigaction(stop_signals[i], &before[i], NULL);
	}
	return message;
}
#endif
