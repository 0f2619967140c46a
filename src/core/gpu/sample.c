/* The sorted list of cards. */
#include "src/core/gpu/sample.h"

#include <math.h>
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

/* A fault that either has seen counts. A reader that may not open the card learns nothing by trying. */
static void merge_gpu(opencl_gpu *gpu, const opencl_gpu *later)
{
	opencl_reading *reading = &gpu->reading;

	if (opencl_state_of(reading->reason) >= OPENCL_STATE_UNRESPONSIVE ||
		later->reading.sampled_at < reading->sampled_at) {
		return;
	}
	if (opencl_state_of(later->reading.reason) >= OPENCL_STATE_UNRESPONSIVE) {
		opencl_gpu_reset(gpu, later->reading.reason);
	} else if (later->reading.reason == OPENCL_REASON_NONE) {
		reading->reason = OPENCL_REASON_NONE;
		reading->sampled_at = later->reading.sampled_at;
		for (size_t i = 0; i < OPENCL_FIGURE_COUNT; i++) {
			const bool is_newer = opencl_figures[i].use != OPENCL_USE_EVENT && !isnan(later->reading.figures[i]);
			reading->figures[i] = is_newer ? later->reading.figures[i] : reading->figures[i];
		}
		if (gpu->listing == OPENCL_PROCESSES_UNKNOWN && later->listing != OPENCL_PROCESSES_UNKNOWN) {
			gpu->listing = later->listing;
			opencl_buffer_append(&gpu->processes, later->processes.data, later->processes.size);
		}
	}
}

void opencl_sample_merge(opencl_sample *out, const opencl_sample *monitored, const opencl_sample *later)
{
	opencl_sample_clear(out);
	out->summary = monitored->summary;
	for (size_t i = 0; i < monitored->count; i++) {
		const opencl_gpu *later_gpu = opencl_sample_find(later, &monitored->gpus[i].location);
		opencl_gpu *gpu = opencl_sample_add(out, &monitored->gpus[i].location);
		*gpu = opencl_gpu_copy(&monitored->gpus[i]);
		if (later_gpu) {
			merge_gpu(gpu, later_gpu);
		}
	}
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
		for (size_t at = 0; at < gpu->partitions.size; at += sizeof(opencl_partition)) {
			hash = opencl_hash(hash, gpu->partitions.data + at, offsetof(opencl_partition, figures));
		}
	}
	return hash;
}
