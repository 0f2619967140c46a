#include "src/core/cards/access.h"

#include "src/core/sources/source.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

opencl_assignment opencl_judge_assignment(const opencl_gpu *gpu, const opencl_card_inputs *inputs)
{
	const opencl_reason reason = gpu->reading.reason;
	const bool has_opened_it = !inputs->is_monitored && opencl_sources[gpu->facts.source]->open;
	char path[OPENCL_PATH_SIZE];

	if (reason == OPENCL_REASON_PASSED_THROUGH || (has_opened_it && reason == OPENCL_REASON_NOT_ASSIGNED)) {
		return OPENCL_ASSIGNED_NO;
	}
	if (has_opened_it && reason == OPENCL_REASON_NONE) {
		return OPENCL_ASSIGNED_YES;
	}
	/* A removed card's device file has gone with it, which says nothing of who was given the card. */
	if (reason == OPENCL_REASON_REMOVED || !opencl_starts_with(gpu->facts.node, "/dev/") ||
		!opencl_path_join(path, inputs->system_root, gpu->facts.node + 1)) {
		return reason == OPENCL_REASON_NOT_ASSIGNED ? OPENCL_ASSIGNED_NO : OPENCL_ASSIGNED_UNKNOWN;
	}
	/* A device cgroup answers EPERM. EACCES is a matter of groups, which the doctor reports. */
	const int error = opencl_access_error(path);
	return error == ENOENT || error == EPERM ? OPENCL_ASSIGNED_NO : OPENCL_ASSIGNED_YES;
}

uint64_t opencl_cards_access_hash(const opencl_card_inputs *inputs)
{
	uint64_t hash = 0;

	for (size_t i = 0; i < inputs->sample->count; i++) {
		const opencl_assignment assigned = opencl_judge_assignment(&inputs->sample->gpus[i], inputs);
		hash = opencl_hash(hash, &assigned, sizeof(assigned));
	}
	return hash;
}

static bool is_peer(const opencl_card *card, uint32_t vendor_id)
{
	return card->is_found && card->location.vendor_id == vendor_id && card->assigned != OPENCL_ASSIGNED_NO;
}

static void confine_by_position(opencl_cards *cards, const opencl_sample *sample, opencl_source_id id)
{
	const opencl_source *source = opencl_sources[id];
	const opencl_gpu **peers = (const opencl_gpu **) opencl_alloc(cards->count, sizeof(const opencl_gpu *));
	size_t count = 0, position = 0;

	for (const opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		if (is_peer(card, source->vendor_id)) {
			peers[count++] = opencl_card_gpu(card, sample);
		}
	}
	for (opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		if (is_peer(card, source->vendor_id) && peers[position++]->facts.source == id && !card->environment[0]) {
			source->confine(peers, count, position - 1, card->environment);
		}
	}
	free((void *) peers);
}

void opencl_confine_cards(opencl_cards *cards, const opencl_sample *sample)
{
	for (opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		memcpy(card->environment, opencl_card_gpu(card, sample)->facts.environment, sizeof(card->environment));
	}
	for (opencl_source_id id = 0; id < OPENCL_SOURCE_COUNT; id++) {
		if (opencl_sources[id]->confine) {
			confine_by_position(cards, sample, id);
		}
	}
}
