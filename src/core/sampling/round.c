#include "src/core/sampling/round.h"

#include "src/core/gpu/activity.h"
#include "src/core/sources/linux/pci_facts.h"
#include "src/core/sources/rates.h"

#include <stdlib.h>
#include <string.h>

/* The monitor reads costly figures in one of this many rounds, and facts again after this many seconds. */
#define COSTLY_ROUNDS 10
#define FACTS_MAX_AGE 300.0

/* A library that takes more seconds than this to start is slow. */
#define SLOW_START 1.0

typedef struct {
	const opencl_round_plan *plan;
	const opencl_source *source;
	opencl_report *report;
	opencl_readout *readouts;
	size_t count;
	size_t listed_elsewhere; /* the source's cards that other children read */
	opencl_round_cache cache;
	uint64_t round;
	bool has_tried_open;
	opencl_reason open_reason;
	bool starts_slowly;
} rounds;

uint64_t opencl_card_step(const opencl_location *location, opencl_step_kind kind)
{
	return opencl_hash(0, location, sizeof(*location)) << 32 | kind;
}

opencl_gpu *opencl_gpu_of_step(const opencl_sample *sample, uint64_t step)
{
	for (size_t i = 0; (uint32_t) step < OPENCL_STEP_SEARCH && i < sample->count; i++) {
		if (opencl_card_step(&sample->gpus[i].location, (uint32_t) step) == step) {
			return &sample->gpus[i];
		}
	}
	return NULL;
}

const char *opencl_source_task_name(opencl_source_id source)
{
	return source == OPENCL_SOURCE_NONE ? "cards without a source" : opencl_sources[source]->name;
}

void opencl_report_gpu(opencl_report *report, const opencl_gpu *gpu, unsigned parts)
{
	opencl_buffer records = {0};
	opencl_record record;

	opencl_gpu_write(gpu, parts, &records);
	for (opencl_bytes rest = opencl_buffer_bytes(&records); opencl_record_next(&rest, &record);) {
		opencl_report_record(report, record.tag, record.number, record.body.data, record.body.size);
	}
	opencl_buffer_free(&records);
}

/* Without isolation, the threads of a server share the library. */
static opencl_reason open_in_process(const opencl_source *source, const opencl_settings *settings)
{
	opencl_library_lock();
	const opencl_reason reason = source->open(settings);
	opencl_library_unlock();
	return reason;
}

static opencl_reason open_source(rounds *self)
{
	const opencl_settings *settings = self->plan->settings;

	if (self->source->open && !self->has_tried_open) {
		const double started_at = opencl_now();
		opencl_report_step(self->report, OPENCL_NO_STEP);
		self->open_reason = settings->isolate ? self->source->open(settings) : open_in_process(self->source, settings);
		self->has_tried_open = true;
		self->starts_slowly = opencl_now() - started_at > SLOW_START;
		opencl_report_record(self->report, OPENCL_TAG_OPENED, self->open_reason, NULL, 0);
	}
	return self->open_reason;
}

/* Virtual functions are the kernel's to list, and come first. */
static void forget_own_partitions(opencl_readout *readout)
{
	opencl_gpu *gpu = &readout->gpu;
	const opencl_partition *partitions = (const opencl_partition *) gpu->partitions.data;
	size_t kept = 0;

	while (kept < OPENCL_ITEMS(gpu->partitions, opencl_partition) && partitions[kept].kind == OPENCL_PARTITION_SRIOV) {
		kept++;
	}
	gpu->partitions.size = readout->reads_costly ? kept * sizeof(*partitions) : gpu->partitions.size;
}

static void read_awake_card(const rounds *self, opencl_readout *readout)
{
	opencl_reading *reading = &readout->gpu.reading;
	const double now = opencl_now();

	readout->reads_facts =
		!reading->facts_read_at || (readout->is_monitored && now > reading->facts_read_at + FACTS_MAX_AGE);
	readout->reads_costly = readout->reads_facts || readout->earlier.reason || self->round % COSTLY_ROUNDS == 0;
	if (self->source->begin) {
		self->source->begin(readout);
	}
	if (readout->reads_facts && opencl_readout_is_ok(readout)) {
		reading->unsupported = 0;
		reading->facts_read_at = now;
		if (readout->gpu.facts.is_on_bus) {
			opencl_read_pci_facts(readout);
		}
	}
	if (self->source->read && opencl_readout_is_ok(readout)) {
		forget_own_partitions(readout);
		self->source->read(readout);
		opencl_judge_activity(&readout->gpu, &readout->earlier, readout->is_monitored);
	}
	reading->read_seconds = opencl_now() - now;
	reading->starts_slowly = self->starts_slowly;
}

static void read_processes(const rounds *self, opencl_readout *readout)
{
	opencl_gpu *gpu = &readout->gpu;

	opencl_report_step(self->report, opencl_card_step(&gpu->location, OPENCL_STEP_PROCESSES));
	gpu->listing = gpu->reading.processes_rest_until > opencl_now() ? OPENCL_PROCESSES_UNKNOWN
																	: self->source->read_processes(readout);
	gpu->listing = gpu->listing == OPENCL_PROCESSES_UNKNOWN ? OPENCL_PROCESSES_FAILED : gpu->listing;
	if (OPENCL_ITEMS(gpu->processes, opencl_process) > OPENCL_MAX_CARD_PROCESSES) {
		gpu->listing = OPENCL_PROCESSES_TOO_MANY;
	}
	if (gpu->listing == OPENCL_PROCESSES_TOO_MANY || gpu->listing == OPENCL_PROCESSES_FAILED) {
		gpu->processes.size = 0;
	}
	opencl_report_gpu(self->report, gpu, OPENCL_PART_PROCESSES | OPENCL_PART_COUNTERS);
}

static opencl_reason prepare(rounds *self, opencl_readout *readout)
{
	const uint64_t step = opencl_card_step(&readout->gpu.location, OPENCL_STEP_CARD);

	opencl_report_step(self->report, step);
	opencl_reason reason = opencl_readout_locate(readout);
	if (!reason && readout->gpu.facts.source != self->plan->source) {
		return OPENCL_REASON_NOT_SAMPLED;
	}
	if (!reason && self->source->open && !self->has_tried_open) {
		open_source(self);
		opencl_report_step(self->report, step);
	}
	return reason ? reason : self->open_reason;
}

/* A library cannot tell a card without a kernel driver from a driver that is kept from this process. sysfs can. */
static void correct_reason(opencl_gpu *gpu)
{
	const bool has_driver = opencl_fact_is_known(&gpu->facts, OPENCL_FACT_KERNEL_DRIVER);

	if (gpu->facts.is_on_bus && !has_driver && opencl_state_of(gpu->reading.reason) == OPENCL_STATE_UNSUPPORTED) {
		gpu->reading.reason = OPENCL_REASON_NO_KERNEL_DRIVER;
	} else if (has_driver && gpu->reading.reason == OPENCL_REASON_NO_KERNEL_DRIVER) {
		gpu->reading.reason = OPENCL_REASON_NOT_ASSIGNED;
	}
}

static void read_card(rounds *self, opencl_readout *readout)
{
	opencl_gpu *gpu = &readout->gpu;
	const opencl_facts facts_before = gpu->facts;

	readout->earlier = gpu->reading;
	readout->error = 0;
	readout->reads_facts = readout->reads_costly = false;
	opencl_rates_begin(readout);
	opencl_gpu_reset(gpu, prepare(self, readout));
	if (opencl_readout_is_ok(readout)) {
		read_awake_card(self, readout);
	}
	if (!opencl_readout_is_ok(readout)) {
		gpu->reading.facts_read_at = 0;
	}
	correct_reason(gpu);

	/* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): bytes that differ in vain cost only a record. */
	const bool has_new_facts = readout->reads_costly || memcmp(&facts_before, &gpu->facts, sizeof(facts_before)) != 0;
	opencl_report_gpu(self->report, gpu,
		OPENCL_PART_READING | OPENCL_PART_COUNTERS | OPENCL_PART_PARTITIONS | (has_new_facts ? OPENCL_PART_FACTS : 0));
	if (opencl_readout_is_ok(readout) && self->plan->settings->processes && self->source->read_processes) {
		read_processes(self, readout);
	}
}

static void add_readout(rounds *self, const opencl_gpu *gpu)
{
	self->readouts = opencl_resize(self->readouts, self->count + 1, sizeof(opencl_readout));
	self->readouts[self->count++] = (opencl_readout){
		.settings = self->plan->settings,
		.cache = &self->cache,
		.is_monitored = self->plan->interval > 0,
		.gpu = opencl_gpu_copy(gpu),
	};
	/* The monitor may have found the card anew since the last child read its facts. */
	if (self->plan->interval > 0) {
		self->readouts[self->count - 1].gpu.reading.facts_read_at = 0;
	}
}

/* Whether the library's own list holds the card, as far as its last reading shows. */
static bool is_listed(const opencl_gpu *gpu)
{
	const opencl_reason reason = gpu->reading.reason;

	return reason != OPENCL_REASON_NOT_ASSIGNED && reason != OPENCL_REASON_NO_KERNEL_DRIVER &&
		reason != OPENCL_REASON_REMOVED;
}

static bool is_known(const rounds *self, const opencl_location *location)
{
	for (size_t i = 0; i < self->count; i++) {
		if (opencl_location_compare(&self->readouts[i].gpu.location, location) == 0) {
			return true;
		}
	}
	return opencl_sample_find(self->plan->known, location) != NULL;
}

/* Goes through a library's own list, if that is longer than the list of cards that it is known to have. */
static void search(rounds *self)
{
	size_t expected = self->listed_elsewhere, found = 0;
	opencl_gpu gpu;

	for (size_t i = 0; i < self->count; i++) {
		if (self->readouts[i].gpu.reading.reason == OPENCL_REASON_SUSPENDED) {
			return;
		}
		expected += is_listed(&self->readouts[i].gpu);
	}
	if (open_source(self) != OPENCL_REASON_NONE) {
		return;
	}
	opencl_report_step(self->report, OPENCL_STEP_SEARCH);
	const unsigned count = self->source->count(self->plan->settings);
	for (unsigned i = self->plan->search_from; expected + found < count && i < count && i < OPENCL_MAX_GPUS; i++) {
		opencl_report_step(self->report, (uint64_t) (i + 1) << 32 | OPENCL_STEP_SEARCH);
		opencl_gpu_init(&gpu, &(opencl_location){0});
		gpu.facts.source = self->plan->source;
		if (self->source->discover(self->plan->settings, i, &gpu) && !is_known(self, &gpu.location)) {
			/* From here on the card is known, even if reading it fails. */
			opencl_report_gpu(self->report, &gpu, OPENCL_PART_FACTS);
			add_readout(self, &gpu);
			read_card(self, &self->readouts[self->count - 1]);
			found++;
		}
	}
	opencl_report_record(self->report, OPENCL_TAG_SEARCHED, expected + found < count, NULL, 0);
}

static void forget_cache(rounds *self)
{
	opencl_buffer_free(&self->cache.drm_clients);
	opencl_buffer_free(&self->cache.own);
	self->cache = (opencl_round_cache){.drm_search = self->cache.drm_search};
}

static void read_again_for_rates(rounds *self)
{
	const double span = self->plan->settings->status_span;
	bool has_waited = false;

	for (size_t i = 0; i < self->count; i++) {
		opencl_readout *readout = &self->readouts[i];
		if (!(readout->lacks_rate || span > 0) || !opencl_readout_is_ok(readout)) {
			continue;
		}
		if (!has_waited) {
			opencl_report_step(self->report, OPENCL_NO_STEP);
			opencl_sleep((span > OPENCL_SHORTEST_SPAN ? span : OPENCL_SHORTEST_SPAN) + 0.001);
			forget_cache(self);
			has_waited = true;
		}
		read_card(self, readout);
	}
}

/* Events are sent before any card is asked: they die with this child, and often come just before a card hangs. */
static void read_events(rounds *self)
{
	for (size_t i = 0; i < self->count; i++) {
		opencl_readout *readout = &self->readouts[i];
		if (!readout->subscription) {
			continue;
		}
		opencl_report_step(self->report, opencl_card_step(&readout->gpu.location, OPENCL_STEP_CARD));
		if (self->source->read_events(readout)) {
			opencl_report_gpu(self->report, &readout->gpu, OPENCL_PART_READING);
		}
	}
}

static void read_round(rounds *self)
{
	const double began_at = opencl_now();

	read_events(self);
	for (size_t i = 0; i < self->count; i++) {
		read_card(self, &self->readouts[i]);
	}
	if (self->plan->searches && self->round % COSTLY_ROUNDS == 0) {
		search(self);
	}
	/* Later rounds of the monitor get a new counter's rate from the next round. */
	if (self->round++ == 0) {
		read_again_for_rates(self);
	}
	forget_cache(self);
	opencl_report_record(self->report, OPENCL_TAG_ROUND_END, (uint32_t) ((opencl_now() - began_at) * 1e6), NULL, 0);
	opencl_report_step(self->report, OPENCL_NO_STEP);
}

/* Cards that failed last time come last, so that they cannot hold up the others. Otherwise the oldest reading is first,
 * so that no card starves where time is short. */
static int compare_urgency(const void *left, const void *right)
{
	const opencl_gpu *a = &((const opencl_readout *) left)->gpu, *b = &((const opencl_readout *) right)->gpu;
	const int by_failure = (opencl_state_of(a->reading.reason) == OPENCL_STATE_UNRESPONSIVE) -
		(opencl_state_of(b->reading.reason) == OPENCL_STATE_UNRESPONSIVE);
	const int by_age =
		(a->reading.sampled_at > b->reading.sampled_at) - (a->reading.sampled_at < b->reading.sampled_at);

	return by_failure ? by_failure : by_age ? by_age : opencl_location_compare(&a->location, &b->location);
}

void opencl_report_rounds(opencl_report *report, const opencl_round_plan *plan)
{
	const opencl_location *members = (const opencl_location *) plan->members.data;
	rounds self = {.plan = plan, .source = opencl_sources[plan->source], .report = report};

	for (size_t i = 0; i < plan->known->count; i++) {
		self.listed_elsewhere += plan->known->gpus[i].facts.source == plan->source && is_listed(&plan->known->gpus[i]);
	}
	for (size_t i = 0; i < OPENCL_ITEMS(plan->members, opencl_location); i++) {
		add_readout(&self, opencl_sample_find(plan->known, &members[i]));
		self.listed_elsewhere -= is_listed(&self.readouts[i].gpu);
	}
	if (self.readouts) {
		qsort(self.readouts, self.count, sizeof(opencl_readout), compare_urgency);
	}
	read_round(&self);
	while (plan->interval > 0 && self.open_reason == OPENCL_REASON_NONE) {
		opencl_sleep_until_tick(plan->interval);
		read_round(&self);
	}
	for (size_t i = 0; i < self.count; i++) {
		opencl_gpu_free(&self.readouts[i].gpu);
		opencl_buffer_free(&self.readouts[i].earlier_counters);
		opencl_buffer_free(&self.readouts[i].own);
	}
	opencl_buffer_free(&self.cache.drm_search);
	free(self.readouts);
}
