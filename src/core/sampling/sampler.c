#include "src/core/sampling/sampler.h"

#include "src/core/sampling/discovery.h"
#include "src/core/sampling/reader.h"

#include <stdlib.h>

/* Most machines have no library to search, and need no child that looks for one in every sample. In seconds. */
#define VAIN_SEARCH_REST 30.0
/* Facts that a failing card or library did not give are asked for again after this many seconds. */
#define FACTS_RETRY 30.0

typedef struct {
	opencl_renewal *renewal;
	opencl_reader reader;
	opencl_buffer probed; /* each opencl_pci_gpu that the probe saw, until the discovery has ended */
} sampler;

static void plan_next_sample(opencl_sample *sample)
{
	opencl_sample_summary *summary = &sample->summary;
	bool has_cards[OPENCL_SOURCE_COUNT] = {0};

	summary->facts_retry_at = 0;
	for (size_t i = 0; i < sample->count; i++) {
		const opencl_gpu *gpu = &sample->gpus[i];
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
}

static void on_progress(void *context)
{
	sampler *self = context;
	opencl_sample *sample = &self->reader.sample;
	opencl_buffer bytes = {0};

	if (!self->reader.discovery_error && opencl_sample_has_seen_bus(sample)) {
		opencl_add_removed_gpus(sample, &self->probed);
	}
	self->probed.size = 0;
	opencl_reader_advance(&self->reader);
	if (opencl_reader_has_read(&self->reader, UINT64_MAX)) {
		plan_next_sample(sample);
		opencl_sample_write(sample, OPENCL_ALL_PARTS, &bytes);
		opencl_renewal_finish(self->renewal, &bytes, opencl_runner_settings(self->reader.runner)->status_max_age);
	} else if (!self->renewal->previous.data) {
		opencl_sample_write(sample, OPENCL_ALL_PARTS, &bytes);
		opencl_renewal_share(self->renewal, opencl_buffer_bytes(&bytes));
		opencl_buffer_free(&bytes);
	}
}

void *opencl_sampler_start(opencl_renewal *renewal, const opencl_sampler_options *options)
{
	const opencl_snapshot *snapshot = options->snapshot;
	sampler *self = opencl_alloc(1, sizeof(*self));

	self->renewal = renewal;
	self->reader =
		(opencl_reader){renewal->runner, 0, renewal->timeout, renewal->deadline, on_progress, .context = self};
	opencl_sample_read(&self->reader.sample, renewal->previous);
	opencl_add_hidden_gpus(&self->reader.sample, snapshot);
	if (self->reader.sample.summary.discovered_at > options->discover_after) {
		on_progress(self);
		return self;
	}
	if (snapshot) {
		opencl_buffer_append(&self->probed, snapshot->gpus, snapshot->gpu_count * sizeof(opencl_pci_gpu));
	}
	opencl_reader_discover(&self->reader);
	return self;
}

void opencl_sampler_release(void *state)
{
	sampler *self = state;

	opencl_reader_free(&self->reader);
	opencl_buffer_free(&self->probed);
	free(self);
}
