/* Lists the cards, and gives them their order and their ids. */
#include "src/core/cards/cards.h"

#include "src/core/cards/matcher.h"
#include "src/core/cards/merge.h"
#include "src/core/sources/linux/pci_facts.h"
#include "src/core/specs/derive.h"
#include "src/core/specs/vendors.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add_sampled_cards(opencl_cards *cards, const opencl_card_inputs *inputs)
{
	for (size_t i = 0; i < inputs->sample->count; i++) {
		const opencl_gpu *gpu = &inputs->sample->gpus[i];
		cards->items[cards->count++] = (opencl_card){
			.location = gpu->location,
			.has_address = gpu->location.address.has_domain,
			.is_found = true,
			.assigned = opencl_judge_assignment(gpu, inputs),
			.sample_index = i,
		};
	}
}

/* Until a sample has looked at the bus, the probe's look at it stands in. */
static void add_probed_cards(opencl_cards *cards, const opencl_card_inputs *inputs)
{
	for (size_t i = 0; i < inputs->snapshot->gpu_count; i++) {
		const opencl_pci_gpu *pci = &inputs->snapshot->gpus[i];
		const opencl_location location = {pci->vendor_id, pci->address};
		if (opencl_sample_find(inputs->sample, &location)) {
			continue;
		}
		opencl_card *card = opencl_cards_add_placeholder(cards, &location);
		card->has_address = card->is_found = true;
		card->placeholder->facts.is_on_bus = true;
		opencl_set_pci_id(card->placeholder, pci->device_id);
		opencl_fact_set_text(&card->placeholder->facts, OPENCL_FACT_KERNEL_DRIVER, pci->kernel_driver);
		if (opencl_is_passed_through(pci->vendor_id, pci->kernel_driver)) {
			card->placeholder->reading.reason = OPENCL_REASON_PASSED_THROUGH;
		}
	}
}

/* Where the vendor's library did not start, that is why it has not found the card. */
static void explain_missing_sensors(opencl_gpu *gpu, const opencl_sample_summary *summary)
{
	const opencl_source_id source = opencl_source_for(gpu->location.vendor_id, "");
	const opencl_reason reason = summary->sources[source].reason;

	if (source != OPENCL_SOURCE_NONE && reason != OPENCL_REASON_NONE) {
		gpu->facts.source = source;
		gpu->reading.reason = reason;
	} else if (summary->discovered_at > 0 && !summary->sources[source].hides_cards) {
		gpu->reading.reason = OPENCL_REASON_NO_SENSORS;
	}
}

static int compare_cards(const void *left, const void *right)
{
	const opencl_card *a = left, *b = right;

	if (a->has_address != b->has_address) {
		return b->has_address - a->has_address;
	}
	opencl_location x = a->location, y = b->location;
	x.address.has_domain = y.address.has_domain = 1;

	const int by_location = opencl_location_compare(&x, &y);
	if (a->has_address && by_location) {
		return by_location;
	}
	/* Of cards that seem to share an address, the one that is certain of it comes first and so gets the plain id. */
	if (a->location.address.has_domain != b->location.address.has_domain) {
		return b->location.address.has_domain - a->location.address.has_domain;
	}
	if (a->device_count && b->device_count) {
		return (int) (a->devices[0] - b->devices[0]);
	}
	return a->device_count || b->device_count ? !a->device_count - !b->device_count : by_location;
}

/* Cards that seem to share an address stand together, so the search for such a card ends at another address. */
static bool is_taken(const opencl_cards *cards, const opencl_card *card)
{
	for (size_t i = (size_t) (card - cards->items); i-- > 0;) {
		const opencl_card *earlier = &cards->items[i];
		if (card->has_address && !opencl_pci_may_match(&earlier->location.address, &card->location.address)) {
			return false;
		}
		if (strcmp(earlier->id, card->id) == 0) {
			return true;
		}
	}
	return false;
}

static void give_id(const opencl_cards *cards, opencl_card *card)
{
	char stem[OPENCL_ID_SIZE], slug[OPENCL_SLUG_SIZE];

	if (card->has_address) {
		opencl_address_slug(card->location.address, slug);
		snprintf(stem, sizeof(stem), "pci-%s", slug);
	} else if (card->device_count) {
		snprintf(stem, sizeof(stem), "%s", card->devices[0]->id);
	} else {
		const opencl_vendor *vendor = opencl_vendor_of_id(card->location.vendor_id);
		snprintf(stem, sizeof(stem), "soc-%s", vendor ? vendor->name : "gpu");
		for (char *c = stem; *c; c++) {
			*c = (char) (*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
		}
	}
	snprintf(card->id, sizeof(card->id), "%s", stem);
	for (unsigned ordinal = 2; is_taken(cards, card); ordinal++) {
		snprintf(card->id, sizeof(card->id), "%s_%u", stem, ordinal);
	}
}

opencl_cards opencl_cards_list(const opencl_card_inputs *given)
{
	static const opencl_snapshot no_snapshot = {0};
	opencl_card_inputs inputs = *given;
	const opencl_snapshot *snapshot = inputs.snapshot = inputs.snapshot ? inputs.snapshot : &no_snapshot;
	opencl_specs *specs = opencl_alloc(snapshot->device_count, sizeof(*specs));
	opencl_cards cards = {
		.items = opencl_alloc(inputs.sample->count + snapshot->gpu_count + snapshot->device_count, sizeof(opencl_card)),
		.placements = opencl_alloc(snapshot->device_count, sizeof(opencl_placement)),
	};

	add_sampled_cards(&cards, &inputs);
	if (!opencl_sample_has_seen_bus(inputs.sample)) {
		add_probed_cards(&cards, &inputs);
	}
	for (size_t i = 0; i < snapshot->device_count; i++) {
		opencl_specs_derive(&snapshot->devices[i], &specs[i]);
	}
	opencl_match_devices(&cards, &inputs, specs);
	qsort(cards.items, cards.count, sizeof(opencl_card), compare_cards);

	for (opencl_card *card = cards.items; card < cards.items + cards.count; card++) {
		give_id(&cards, card);
		opencl_merge_specs(card, &inputs, specs);
		for (size_t i = 0; i < card->device_count; i++) {
			cards.placements[card->devices[i] - snapshot->devices].card = card;
			card->assigned = OPENCL_ASSIGNED_YES;
		}
		if (!card->is_found) {
			explain_missing_sensors(card->placeholder, &inputs.sample->summary);
		}
	}
	opencl_confine_cards(&cards, inputs.sample);
	free(specs);
	return cards;
}

void opencl_cards_free(opencl_cards *cards)
{
	for (size_t i = 0; i < cards->count; i++) {
		free((void *) cards->items[i].devices);
		free(cards->items[i].placeholder);
	}
	free(cards->items);
	free(cards->placements);
	*cards = (opencl_cards){0};
}

bool opencl_cards_need_devices(const opencl_sample *sample)
{
	/* Cards without an address come first in a sample. */
	return sample->count == 0 || !sample->gpus[0].location.address.has_domain;
}
