/* A sample is a look for cards, where one is due, and then a job for each source. */
#include "src/core/sampling/sampler.h"

#include "src/core/sampling/discovery.h"
#include "src/core/sources/linux/pci_facts.h"
#include "src/core/sampling/source_job.h"

#include <stdlib.h>

/* Most machines have no library to search, and need no child that looks for one in every sample. In seconds. */
#define VAIN_SEARCH_REST 30.0
/* Facts that a failing card or library did not give are asked for again after this many seconds. */
#define FACTS_RETRY 30.0

typedef struct {
	opencl_renewal *renewal;
	const opencl_settings *settings;
	opencl_buffer probed; /* the opencl_pci_gpu that the probe saw */
	opencl_sample sample;
	opencl_sample found;
	opencl_task discovery;
	opencl_source_job jobs[OPENCL_SOURCE_COUNT];
} sampler;

static void finish(sampler *self)
{
	opencl_sample_summary *summary = &self->sample.summary;
	bool has_cards[OPENCL_SOURCE_COUNT] = {0};
	opencl_buffer bytes = {0};

	summary->facts_retry_at = 0;
	for (size_t i = 0; i < self->sample.count; i++) {
		const opencl_gpu *gpu = &self->sample.gpus[i];
		has_cards[gpu->facts.source] = true;
		if (gpu->reading.reason == OPENCL_REASON_NOT_SAMPLED) {
			summary->facts_retry_at = opencl_now();
		} else if (opencl_state_of(gpu->reading.reason) == OPENCL_STATE_UNRESPONSIVE && !summary->facts_retry_at) {
			summary->facts_retry_at = opencl_now() + FACTS_RETRY;
		}
	}
	for (size_t i = 0; i < OPENCL_SOURCE_COUNT && !summary->start_error; i++) {
		if (!has_cards[i] && summary->sources[i].search_rests_until <= opencl_now()) {
			summary->sources[i].search_rests_until = opencl_now() + VAIN_SEARCH_REST;
		}
	}
	opencl_sample_write(&self->sample, OPENCL_ALL_PARTS, &bytes);
	opencl_renewal_finish(self->renewal, &bytes, self->settings->status_max_age);
}

static void share(sampler *self)
{
	opencl_buffer partial = {0};

	opencl_sample_write(&self->sample, OPENCL_ALL_PARTS, &partial);
	opencl_renewal_share(self->renewal, opencl_buffer_bytes(&partial));
	opencl_buffer_free(&partial);
}

static void on_progress(void *context)
{
	sampler *self = context;
	bool is_running = false;

	for (size_t i = 0; i < OPENCL_SOURCE_COUNT; i++) {
		is_running |= self->jobs[i].is_running;
	}
	if (!is_running) {
		finish(self);
	} else if (!self->renewal->previous.data) {
		share(self);
	}
}

/* Cards that failed last time come last, so that they cannot hold up the others. Otherwise the oldest reading is first,
 * so that no card starves where time is short. */
static int compare_urgency(const void *left, const void *right)
{
	const opencl_gpu *a = *(const opencl_gpu *const *) left, *b = *(const opencl_gpu *const *) right;
	const int a_failed = opencl_state_of(a->reading.reason) == OPENCL_STATE_UNRESPONSIVE;
	const int b_failed = opencl_state_of(b->reading.reason) == OPENCL_STATE_UNRESPONSIVE;

	if (a_failed != b_failed) {
		return a_failed - b_failed;
	}
	return a->reading.sampled_at != b->reading.sampled_at ? (a->reading.sampled_at > b->reading.sampled_at ? 1 : -1)
														  : (a > b) - (a < b);
}

static void plan_members(sampler *self)
{
	opencl_gpu **order = (opencl_gpu **) opencl_alloc(self->sample.count, sizeof(opencl_gpu *));

	for (size_t i = 0; i < self->sample.count; i++) {
		order[i] = &self->sample.gpus[i];
	}
	qsort((void *) order, self->sample.count, sizeof(opencl_gpu *), compare_urgency);
	for (size_t i = 0; i < self->sample.count; i++) {
		opencl_gpu *gpu = order[i];
		const uint64_t step = opencl_card_step(&gpu->location, OPENCL_STEP_CARD);
		if (gpu->reading.rests_until > opencl_now() ||
			opencl_runner_stuck_child(opencl_source_task_name(gpu->facts.source), step)) {
			opencl_gpu_reset(gpu, OPENCL_REASON_TIMEOUT);
			continue;
		}
		/* The discovery has just said all that there is to say of a card without a source. */
		if (gpu->facts.source != OPENCL_SOURCE_NONE || !self->discovery.done) {
			opencl_source_job_add(&self->jobs[gpu->facts.source], gpu);
		}
	}
	free((void *) order);
}

/* Whether the device gives the address of a card that the sample lacks because its library could not list it. */
static bool is_hidden(const opencl_sample *sample, const opencl_object *device, opencl_location *location)
{
	*location = (opencl_location){.vendor_id = (uint32_t) opencl_answer_uint(device, CL_DEVICE_VENDOR_ID, 0)};
	return sample->summary.sources[opencl_source_for(location->vendor_id, "")].hides_cards &&
		opencl_device_pci_address(device, &location->address) && location->address.has_domain &&
		!opencl_sample_find(sample, location);
}

bool opencl_sampler_would_gain(const opencl_sample *sample, const opencl_snapshot *snapshot)
{
	opencl_location location;
	bool hides_cards = false;

	for (size_t i = 0; i < OPENCL_SOURCE_COUNT; i++) {
		hides_cards |= sample->summary.sources[i].hides_cards;
	}
	for (size_t i = 0; hides_cards && i < snapshot->device_count; i++) {
		if (is_hidden(sample, &snapshot->devices[i], &location)) {
			return true;
		}
	}
	return false;
}

static void take_hints(sampler *self, const opencl_snapshot *snapshot)
{
	opencl_location location;
	opencl_gpu *gpu;

	opencl_buffer_append(&self->probed, snapshot->gpus, snapshot->gpu_count * sizeof(opencl_pci_gpu));
	for (size_t i = 0; i < snapshot->device_count; i++) {
		if (is_hidden(&self->sample, &snapshot->devices[i], &location) &&
			(gpu = opencl_sample_add(&self->sample, &location))) {
			gpu->facts.source = opencl_source_for(location.vendor_id, "");
		}
	}
}

/* A card that has left the bus since the probe is lost, though no sample has seen it. */
static void add_removed_gpus(sampler *self)
{
	const opencl_pci_gpu *probed = (const opencl_pci_gpu *) self->probed.data;

	for (size_t i = 0; i < OPENCL_ITEMS(self->probed, opencl_pci_gpu); i++) {
		const opencl_location location = {probed[i].vendor_id, probed[i].address};
		opencl_gpu *gpu =
			opencl_sample_find(&self->sample, &location) ? NULL : opencl_sample_add(&self->sample, &location);
		if (gpu) {
			gpu->facts.is_on_bus = true;
			opencl_set_pci_id(gpu, probed[i].device_id);
			opencl_gpu_reset(gpu, OPENCL_REASON_REMOVED);
		}
	}
}

static void start_sources(sampler *self)
{
	plan_members(self);
	for (opencl_source_id id = 0; id < OPENCL_SOURCE_COUNT; id++) {
		opencl_source_job_start(&self->jobs[id]);
	}
	on_progress(self);
}

static void discover(opencl_report *report, const void *context)
{
	opencl_report_discovery(report, ((const sampler *) context)->settings);
}

static void on_discovery_done(void *context)
{
	sampler *self = context;
	opencl_sample_summary *summary = &self->sample.summary;
	const opencl_task *task = &self->discovery;
	const opencl_failure *failure = task->failure_count ? &task->failures[task->failure_count - 1] : NULL;

	if (failure && failure->kind == OPENCL_FAILURE_NOT_STARTED) {
		summary->start_error = failure->code;
		finish(self);
		return;
	}
	summary->discovery_failed = failure && failure->step == OPENCL_NO_STEP;
	if (!summary->discovery_failed) {
		opencl_sample_read(&self->found, opencl_buffer_bytes(&self->discovery.records));
		opencl_merge_discovery(&self->sample, &self->found, NULL);
		add_removed_gpus(self);
	}
	summary->discovered_at = self->renewal->started_at;
	for (size_t i = 0; i < OPENCL_SOURCE_COUNT; i++) {
		summary->sources[i].search_rests_until = 0;
	}
	start_sources(self);
}

void *opencl_sampler_start(opencl_renewal *renewal, const opencl_sampling *sampling)
{
	sampler *self = opencl_alloc(1, sizeof(*self));

	self->renewal = renewal;
	self->settings = opencl_runner_settings(renewal->runner);
	opencl_sample_read(&self->sample, renewal->previous);
	self->sample.summary.start_error = 0;
	if (sampling->snapshot) {
		take_hints(self, sampling->snapshot);
	}
	for (opencl_source_id id = 0; id < OPENCL_SOURCE_COUNT; id++) {
		self->jobs[id] = (opencl_source_job){
			.renewal = renewal,
			.sample = &self->sample,
			.plan = {.settings = self->settings, .source = id, .known = &self->sample},
			.on_progress = on_progress,
			.context = self,
		};
	}
	if (self->sample.summary.discovered_at > sampling->discover_after) {
		start_sources(self);
		return self;
	}
	self->discovery = (opencl_task){
		.name = "discovery",
		.work = discover,
		.context = self,
		.on_done = on_discovery_done,
		.deadline = (opencl_runner_clock(renewal->runner) + renewal->deadline) / 2,
	};
	opencl_runner_add(renewal->runner, &self->discovery);
	return self;
}

void opencl_sampler_release(void *job)
{
	sampler *self = job;

	for (size_t i = 0; i < OPENCL_SOURCE_COUNT; i++) {
		opencl_source_job_free(&self->jobs[i]);
	}
	opencl_task_free(&self->discovery);
	opencl_buffer_free(&self->probed);
	opencl_sample_free(&self->found);
	opencl_sample_free(&self->sample);
	free(self);
}
