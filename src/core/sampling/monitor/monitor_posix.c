/* The monitor's scheduler. Its children read at the start of each tick of the interval, and it publishes once they
 * have.
 */
#include "src/core/sampling/monitor/monitor.h"

#ifdef OPENCL_CAN_ISOLATE
#include "src/core/opencl/probe/probe.h"
#include "src/core/sampling/discovery.h"
#include "src/core/sampling/monitor/publisher.h"
#include "src/core/sampling/reader.h"
#include "src/core/sources/linux/pci_bus.h"
#include "src/core/sources/source.h"

#include <math.h>
#include <signal.h>
#include <string.h>

/* For this many seconds a new monitor waits for its first readings, while readers still take their own. */
#define FIRST_WAIT 2.0
/* The names on the bus are compared this often. A GPU that is not on it can also appear, so all are looked for anew. */
#define BUS_POLL_INTERVAL 2.0
#define DISCOVERY_INTERVAL 60.0

typedef struct {
	opencl_reader reader;
	opencl_publisher publisher;
	uint64_t bus_hash;
	uint64_t bus_tick;
	double discover_at;
	opencl_renewal probe;
	void *probe_state;
	opencl_snapshot *snapshot;
} monitor;

static const int stop_signals[] = {SIGTERM, SIGINT, SIGHUP};
static volatile sig_atomic_t is_stopped;

static void stop(int signal_number)
{
	(void) signal_number;
	is_stopped = true;
}

static void poll_bus(monitor *self)
{
	opencl_reader *reader = &self->reader;

	if (reader->is_discovering || self->bus_tick > opencl_tick(BUS_POLL_INTERVAL)) {
		return;
	}
	const uint64_t hash = opencl_pci_bus_hash(opencl_runner_settings(reader->runner)->system_root);
	if (hash != self->bus_hash || opencl_now() >= self->discover_at || reader->discovery_error) {
		/* A device that has just come may have neither its files nor its driver yet, so it gets a second look. */
		self->discover_at = opencl_now() + (self->bus_hash && hash != self->bus_hash ? 0 : DISCOVERY_INTERVAL);
		opencl_reader_discover(reader);
	}
	self->bus_hash = hash;
	self->bus_tick = opencl_tick(BUS_POLL_INTERVAL) + 1;
}

static void on_probed(opencl_renewal *probe, opencl_buffer *snapshot, void *context)
{
	monitor *self = context;

	self->snapshot = opencl_snapshot_read(opencl_buffer_bytes(snapshot));
	self->reader.sample.summary.probe_seconds =
		opencl_snapshot_has_hang(self->snapshot) ? 0 : opencl_now() - probe->started_at;
	opencl_buffer_free(snapshot);
}

/* One probe tells the addresses that a library hides, and readers how long healthy drivers take. It wakes all cards, so
 * it waits until none sleeps. */
static void probe_once(monitor *self)
{
	const opencl_reader *reader = &self->reader;

	for (size_t i = 0; i < reader->sample.count; i++) {
		if (reader->sample.gpus[i].reading.reason == OPENCL_REASON_SUSPENDED) {
			return;
		}
	}
	if (!self->probe_state && opencl_reader_has_read(reader, 1)) {
		self->probe = (opencl_renewal){reader->runner, .started_at = opencl_now(), .timeout = reader->timeout,
			.deadline = opencl_runner_clock(reader->runner) + reader->timeout};
		self->probe_state = opencl_probe_start(&(opencl_probe_options){&self->probe, {0}, on_probed, self});
	}
}

/* Figures that no child has renewed are withdrawn. A failure stays true for as long as its child is kept waiting. */
static void age_readings(opencl_reader *reader)
{
	const double now = opencl_unix_time(), oldest = now - opencl_reader_longest_delay(reader);

	for (size_t i = 0; i < reader->sample.count; i++) {
		opencl_gpu *gpu = &reader->sample.gpus[i];
		if (gpu->reading.reason != OPENCL_REASON_NONE) {
			gpu->reading.sampled_at = now;
		} else if (gpu->reading.sampled_at < oldest) {
			opencl_gpu_reset(gpu, OPENCL_REASON_NOT_SAMPLED);
		}
	}
}

static void wait_for_first_readings(opencl_reader *reader)
{
	while (!is_stopped &&
		(reader->is_discovering ||
			(!opencl_reader_has_read(reader, 1) && opencl_runner_clock(reader->runner) < FIRST_WAIT))) {
		opencl_runner_wait(reader->runner, 0.1);
		opencl_reader_advance(reader);
	}
}

/* A child that is late holds the others' readings back for half an interval at most. */
static void wait_for_next_readings(const opencl_reader *reader)
{
	const uint64_t tick = opencl_tick(reader->interval) + 1;
	const double begins_at = (double) tick * reader->interval, latest = begins_at + reader->interval / 2;

	for (double now; !is_stopped && (now = opencl_now()) < latest;) {
		if (now >= begins_at && opencl_reader_has_read(reader, tick)) {
			return;
		}
		opencl_runner_wait(reader->runner, latest - now);
	}
	/* After the monitor was stopped for a while, what the children have written since is still unread. */
	opencl_runner_wait(reader->runner, 0);
}

static char *run(monitor *self)
{
	opencl_reader *reader = &self->reader;
	char *message = NULL;

	for (opencl_source_id id = 0; id < OPENCL_SOURCE_COUNT; id++) {
		reader->sample.summary.sources[id].reason = opencl_sources[id]->open ? OPENCL_REASON_NOT_SAMPLED : 0;
	}
	poll_bus(self);
	wait_for_first_readings(reader);
	if (reader->discovery_error) {
		return opencl_format("Cannot start a child process: %s", strerror(reader->discovery_error));
	}
	while (!is_stopped && !message) {
		opencl_add_hidden_gpus(&reader->sample, self->snapshot);
		opencl_reader_advance(reader);
		age_readings(reader);
		message = opencl_publish(&self->publisher, &reader->sample);
		poll_bus(self);
		probe_once(self);
		wait_for_next_readings(reader);
	}
	return message;
}

static char *open_and_run(const opencl_settings *settings, const opencl_monitor_options *options)
{
	monitor self = {
		.reader = {opencl_runner_create(settings), options->interval, settings->timeout, .deadline = INFINITY}};
	char *message = opencl_publisher_open(&self.publisher, options);

	message = message ? message : run(&self);
	opencl_runner_destroy(self.reader.runner);
	opencl_publisher_close(&self.publisher, !message);
	opencl_reader_free(&self.reader);
	if (self.probe_state) {
		opencl_probe_release(self.probe_state);
	}
	if (self.snapshot) {
		opencl_snapshot_free(self.snapshot);
	}
	return message;
}

char *opencl_run_monitor(const opencl_settings *settings, const opencl_monitor_options *options)
{
	struct sigaction before[OPENCL_COUNT(stop_signals)];
	opencl_settings isolated = *settings;

	isolated.isolate = true;
	isolated.processes = options->processes;
	isolated.status_span = 0;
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
