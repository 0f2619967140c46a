/* The sorted list of cards. */
#include "src/core/gpu/sample.h"

#include <stdlib.h>
#include <string.h>

/* Where the card at a location is, or would go. */
static size_t position_of(const opencl_sample *sample, const opencl_location *location)
{
	size_t low = 0, high = sample->count;

	while (low < high) {
		const size_t middle = low + (high - low) / 2;
		if (opencl_location_compare(&sample->gpus[middle].location, location) < 0) {
			low = middle + 1;
		} else {
			high = middle;
		}
	}
	return low;
}

opencl_gpu *opencl_sample_find(const opencl_sample *sample, const opencl_location *location)
{
	const size_t at = position_of(sample, location);

	return at < sample->count && opencl_location_compare(&sample->gpus[at].location, location) == 0 ? &sample->gpus[at]
																									: NULL;
}

opencl_gpu *opencl_sample_add(opencl_sample *sample, const opencl_location *location)
{
	opencl_gpu *gpu = opencl_sample_find(sample, location);

	if (gpu || sample->count == OPENCL_MAX_GPUS) {
		return gpu;
	}
	if (!sample->gpus || sample->count == sample->capacity) {
		sample->capacity = sample->capacity ? 2 * sample->capacity : 1;
		sample->gpus = opencl_resize(sample->gpus, sample->capacity, sizeof(*gpu));
	}
	const size_t at = position_of(sample, location);
	gpu = &sample->gpus[at];
	memmove(gpu + 1, gpu, (sample->count++ - at) * sizeof(*gpu));
	opencl_gpu_init(gpu, location);
	return gpu;
}

void opencl_sample_remove(opencl_sample *sample, opencl_gpu *gpu)
{
	opencl_gpu_free(gpu);
	memmove(gpu, gpu + 1, (--sample->count - (size_t) (gpu - sample->gpus)) * sizeof(*gpu));
}

void opencl_sample_clear(opencl_sample *sample)
{
	for (size_t i = 0; i < sample->count; i++) {
		opencl_gpu_free(&sample->gpus[i]);
	}
	*sample = (opencl_sample){.gpus = sample->gpus, .capacity = sample->capacity};
}

void opencl_sample_free(opencl_sample *sample)
{
	opencl_sample_clear(sample);
	free(sample->gpus);
	*sample = (opencl_sample){0};
}

/* A card that sleeps, has gone or is another container's is no failure of its source. */
static bool is_failure(opencl_reason reason)
{
	return reason == OPENCL_REASON_NOT_SAMPLED ||
		(opencl_state_of(reason) >= OPENCL_STATE_DENIED && reason != OPENCL_REASON_REMOVED);
}

bool opencl_sample_uses_source(const opencl_sample *sample, opencl_source_id source, opencl_reason *failure)
{
	*failure = sample->summary.sources[source].reason;

	bool is_used = opencl_state_of(*failure) == OPENCL_STATE_UNRESPONSIVE;
	for (size_t i = 0; i < sample->count; i++) {
		const opencl_gpu *gpu = &sample->gpus[i];
		if (gpu->facts.source == source) {
			is_used = true;
			*failure = !*failure && is_failure(gpu->reading.reason) ? gpu->reading.reason : *failure;
		}
	}
	return is_used;
}

uint64_t opencl_sample_identity(const opencl_sample *sample)
{
	uint64_t hash = opencl_sample_has_seen_bus(sample);

	for (size_t i = 0; i < OPENCL_SOURCE_COUNT; i++) {
		hash = hash * OPENCL_REASON_COUNT + sample->summary.sources[i].reason;
	}
	for (size_t i = 0; i < sample->count; i++) {
		const opencl_gpu *gpu = &sample->gpus[i];
		hash = opencl_hash(hash + gpu->reading.reason, &gpu->location, sizeof(gpu->location));
		hash = opencl_hash(hash, &gpu->facts, sizeof(gpu->facts));
		hash = opencl_hash(hash, gpu->partitions.data, gpu->partitions.size);
	}
	return hash;
}
