/* Turns groups of devices into a list of cards with ids. */
#include "core/cards/grouping.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Of cards that seem to share an address, the one that is certain of it comes first and so gets the plain id. */
static int compare_cards(const void *left, const void *right)
{
	const opencl_card *a = left, *b = right;

	if (a->has_address != b->has_address) {
		return b->has_address - a->has_address;
	}
	if (a->has_address) {
		int order = opencl_place_compare(&a->place, &b->place);
		if (order || a->is_placed != b->is_placed) {
			return order ? order : b->is_placed - a->is_placed;
		}
	}
	return a->device_count && b->device_count ? (int) (a->devices[0] - b->devices[0]) : 0;
}

static bool is_taken(const opencl_cards *cards, const opencl_card *card)
{
	for (const opencl_card *earlier = cards->items; earlier < card; earlier++) {
		if (strcmp(earlier->id, card->id) == 0) {
			return true;
		}
	}
	return false;
}

static void give_id(const opencl_cards *cards, opencl_card *card)
{
	char stem[OPENCL_ID_SIZE];

	if (card->has_address) {
		char slug[OPENCL_SLUG_SIZE];
		opencl_address_slug(card->place.address, slug);
		snprintf(stem, sizeof(stem), "pci-%s", slug);
	} else {
		snprintf(stem, sizeof(stem), "%s", card->devices[0]->id);
	}
	snprintf(card->id, sizeof(card->id), "%s", stem);
	for (unsigned ordinal = 2; is_taken(cards, card); ordinal++) {
		snprintf(card->id, sizeof(card->id), "%s_%u", stem, ordinal);
	}
}

static void complete_specs(opencl_group *group)
{
	opencl_card *card = &group->card;

	if (!card->device_count) {
		const opencl_pci_gpu hidden = {.address = card->place.address, .vendor_id = OPENCL_PCI_NVIDIA};
		opencl_specs_derive_unserved(group->gpu ? group->gpu : &hidden, group->sensor_name, &card->specs);
	}
	if (card->has_address) {
		opencl_pci_format(&card->place.address, card->specs.pci_address);
	}
}

opencl_cards opencl_cards_list(const opencl_snapshot *snapshot, const opencl_sample *sample)
{
	opencl_groups groups = opencl_group_devices(snapshot, sample);
	opencl_cards cards = {
		.items = opencl_alloc(groups.count, sizeof(opencl_card)),
		.of_device = (const opencl_card **) opencl_alloc(snapshot->device_count, sizeof(const opencl_card *)),
	};

	for (opencl_group *group = groups.items; group < groups.items + groups.count; group++) {
		if (group->card.device_count || !group->is_claimed) {
			complete_specs(group);
			cards.items[cards.count++] = group->card;
		}
	}
	free(groups.items);

	qsort(cards.items, cards.count, sizeof(opencl_card), compare_cards);
	for (opencl_card *card = cards.items; card < cards.items + cards.count; card++) {
		give_id(&cards, card);
		for (size_t i = 0; i < card->device_count; i++) {
			cards.of_device[card->devices[i] - snapshot->devices] = card;
		}
	}
	return cards;
}

void opencl_cards_free(opencl_cards *cards)
{
	for (size_t i = 0; i < cards->count; i++) {
		free((void *) cards->items[i].devices);
	}
	free(cards->items);
	free((void *) cards->of_device);
	*cards = (opencl_cards){0};
}

opencl_sample opencl_cards_places(const opencl_cards *cards)
{
	opencl_sample places = {0};

	for (const opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		if (card->is_placed) {
			opencl_reading reading = {.place = card->place, .is_on_bus = card->is_on_bus};
			opencl_reading_reset(&reading, OPENCL_STATE_UNSUPPORTED);
			opencl_sample_put(&places, &reading);
		}
	}
	return places;
}

bool opencl_cards_may_miss_some(const opencl_cards *cards)
{
	bool sysfs_shows_nvidia = false;

	for (const opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		if (card->place.maker == OPENCL_MAKER_NVIDIA && !card->device_count) {
			return true;
		}
		sysfs_shows_nvidia |= card->place.maker == OPENCL_MAKER_NVIDIA && card->is_on_bus;
	}
	return !sysfs_shows_nvidia;
}
