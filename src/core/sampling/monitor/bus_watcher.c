#include "src/core/sampling/monitor/bus_watcher.h"

#include "src/core/sampling/discovery.h"
#include "src/core/sources/linux/pci_bus.h"
#include "src/core/sampling/round.h"

#include <math.h>
#include <string.h>

/* How often the names on the bus are compared, in seconds. */
#define GLANCE_INTERVAL 2.0

/* A GPU that is not on the bus can also appear, so all are looked for after this many glances. */
#define GLANCES_PER_SEARCH 30

static void watch_bus(opencl_report *report, const void *context)
{
	const opencl_settings *settings = opencl_runner_settings(((const opencl_bus_watcher *) context)->runner);
	uint64_t last_hash = 0;
	bool has_changed = false;

	for (unsigned glance = 0;; glance++) {
		opencl_report_step(report, OPENCL_NO_STEP);
		const uint64_t hash = opencl_pci_bus_hash(settings->system_root);
		/* A device that was new at the last glance may have had neither its files nor its driver yet. */
		if (hash != last_hash || has_changed || glance % GLANCES_PER_SEARCH == 0) {
			opencl_report_discovery(report, settings);
		}
		has_changed = glance > 0 && hash != last_hash;
		last_hash = hash;
		opencl_sleep_until_tick(GLANCE_INTERVAL);
	}
}

static void note_arrivals(opencl_bus_watcher *self)
{
	for (size_t i = 0; self->sample->summary.discovered_at > 0 && i < self->found.count; i++) {
		const opencl_location *location = &self->found.gpus[i].location;
		if (!opencl_sample_find(self->sample, location)) {
			opencl_buffer_append(&self->arrivals, location, sizeof(*location));
		}
	}
}

static void on_record(void *context, const opencl_record *record)
{
	opencl_bus_watcher *self = context;
	const opencl_sample spare = self->found_before;

	if (record->tag != OPENCL_TAG_ROUND_END) {
		opencl_sample_put(&self->found, record);
		return;
	}
	note_arrivals(self);
	self->gainers |= opencl_merge_discovery(self->sample, &self->found, &self->found_before);
	self->sample->summary.discovered_at = opencl_now();
	self->sample->summary.discovery_failed = false;
	self->found_before = self->found;
	self->found = spare;
	opencl_sample_clear(&self->found);
}

static double on_step(void *context, uint64_t step)
{
	(void) step;
	return GLANCE_INTERVAL + opencl_runner_settings(((const opencl_bus_watcher *) context)->runner)->timeout / 2;
}

/* A library may still find its cards where sysfs hangs, so the sources do not wait for a look that succeeds. */
static void on_done(void *context)
{
	opencl_bus_watcher *self = context;
	const opencl_failure *failure = &self->task.failures[self->task.failure_count - 1];

	self->is_running = false;
	opencl_sample_clear(&self->found);
	/* The next child leaves out the facts of the card that this one failed at. */
	if (failure->step != OPENCL_NO_STEP) {
		return;
	}
	self->task.failure_count--;
	self->start_error = failure->kind == OPENCL_FAILURE_NOT_STARTED ? failure->code : 0;
	if (!self->start_error) {
		self->sample->summary.discovered_at = opencl_now();
		self->sample->summary.discovery_failed = !opencl_failure_is_outside_kill(failure);
	}
	opencl_back_off(&self->backoff, opencl_runner_clock(self->runner));
}

/* 1 where a name that only one card has is the same, -1 where it differs, and 0 where one of the two lacks it. */
static int compare_names(const char *a, const char *b)
{
	return !*a || !*b ? 0 : strcmp(a, b) == 0 ? 1 : -1;
}

static bool is_return_of(const opencl_gpu *lost, const opencl_gpu *gpu, bool has_just_arrived)
{
	const int by_uuid = compare_names(lost->facts.uuid, gpu->facts.uuid);
	const int by_serial =
		compare_names(lost->facts.hardware[OPENCL_FACT_SERIAL].text, gpu->facts.hardware[OPENCL_FACT_SERIAL].text);

	/* The two GPUs of one board share a serial number, so that counts only for a card that has just come. */
	return by_uuid > 0 ||
		(has_just_arrived && by_uuid == 0 && by_serial >= 0 && lost->location.vendor_id == gpu->location.vendor_id &&
			lost->facts.device_id == gpu->facts.device_id);
}

static bool is_lost(const opencl_gpu *gpu)
{
	return opencl_state_of(gpu->reading.reason) == OPENCL_STATE_LOST;
}

/* A lost card that the kernel still lists would be found again at once. */
static void forget_if_returned(opencl_bus_watcher *self, const opencl_gpu *gpu, bool has_just_arrived)
{
	opencl_sample *sample = self->sample;

	for (size_t i = 0; i < sample->count; i++) {
		opencl_gpu *lost = &sample->gpus[i];
		if (is_lost(lost) && is_return_of(lost, gpu, has_just_arrived) &&
			!opencl_sample_find(&self->found_before, &lost->location)) {
			opencl_sample_remove(sample, lost);
			return;
		}
	}
}

static void forget_returned_cards(opencl_bus_watcher *self)
{
	opencl_location *arrivals = (opencl_location *) self->arrivals.data;
	bool has_lost_cards = false;
	size_t waiting = 0;

	for (size_t i = 0; i < OPENCL_ITEMS(self->arrivals, opencl_location); i++) {
		const opencl_gpu *gpu = opencl_sample_find(self->sample, &arrivals[i]);
		if (gpu && gpu->reading.reason == OPENCL_REASON_NOT_SAMPLED) {
			arrivals[waiting++] = arrivals[i];
		} else if (gpu && !is_lost(gpu)) {
			forget_if_returned(self, gpu, true);
		}
	}
	self->arrivals.size = waiting * sizeof(*arrivals);

	for (size_t i = 0; i < self->sample->count; i++) {
		has_lost_cards |= is_lost(&self->sample->gpus[i]);
	}
	for (size_t i = 0; has_lost_cards && i < self->sample->count; i++) {
		if (self->sample->gpus[i].reading.reason == OPENCL_REASON_NONE) {
			forget_if_returned(self, &self->sample->gpus[i], false);
		}
	}
}

void opencl_bus_watcher_tend(opencl_bus_watcher *self)
{
	static const opencl_listener listener = {on_record, on_step};
	const double now = opencl_runner_clock(self->runner);

	forget_returned_cards(self);
	if (self->is_running || now < self->backoff.due_at) {
		return;
	}
	self->task = (opencl_task){
		.name = "discovery",
		.work = watch_bus,
		.context = self,
		.listener = &listener,
		.on_done = on_done,
		.deadline = INFINITY,
		.failures = self->task.failures,
		.failure_count = self->task.failure_count,
	};
	self->is_running = true;
	self->backoff.started_at = now;
	opencl_runner_add(self->runner, &self->task);
}

void opencl_bus_watcher_free(opencl_bus_watcher *self)
{
	opencl_task_free(&self->task);
	opencl_sample_free(&self->found);
	opencl_sample_free(&self->found_before);
	opencl_buffer_free(&self->arrivals);
}
