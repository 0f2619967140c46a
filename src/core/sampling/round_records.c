/* The parent's side of a round: what its steps and records mean. */
#include "src/core/sampling/round.h"

uint64_t opencl_card_step(const opencl_location *location, opencl_step_kind kind)
{
	return opencl_hash(0, location, sizeof(*location)) << 32 | kind;
}

opencl_gpu *opencl_gpu_of_step(const opencl_sample *sample, uint64_t step)
{
	const uint32_t kind = (uint32_t) step;

	for (size_t i = 0; (kind == OPENCL_STEP_CARD || kind == OPENCL_STEP_PROCESSES) && i < sample->count; i++) {
		if (opencl_card_step(&sample->gpus[i].location, kind) == step) {
			return &sample->gpus[i];
		}
	}
	return NULL;
}

const char *opencl_source_task_name(opencl_source_id source)
{
	return source == OPENCL_SOURCE_NONE ? "cards without a source" : opencl_sources[source]->name;
}

opencl_gpu *opencl_take_round_record(opencl_sample *sample, opencl_source_id source, const opencl_record *record)
{
	opencl_source_status *status = &sample->summary.sources[source];

	if (record->tag == OPENCL_TAG_OPENED && record->number < OPENCL_REASON_COUNT) {
		status->reason = record->number;
	} else if (record->tag == OPENCL_TAG_SEARCHED) {
		status->hides_cards = record->number != 0;
	} else if (record->tag == OPENCL_TAG_ROUND_END) {
		status->seconds = record->number / 1e6;
	}
	opencl_gpu *gpu = opencl_sample_put(sample, record);
	return record->tag == OPENCL_PART_READING ? gpu : NULL;
}

opencl_reason opencl_reason_of_failure(const opencl_failure *failure)
{
	return failure->kind == OPENCL_FAILURE_TIMEOUT || failure->kind == OPENCL_FAILURE_STUCK ? OPENCL_REASON_TIMEOUT
																							: OPENCL_REASON_CRASHED;
}
