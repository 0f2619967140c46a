/* The evidence, from the strongest: a whole PCI address; being the only device that
 * fits the only card; a UUID; a name. All but the first fail where one platform lists two devices that are alike in it.
 * A device that fits a found card, but not for certain, stays without a card: it must not become a second one. */
#include "src/core/cards/matcher.h"

#include "src/core/specs/vendors.h"

#include <stdlib.h>
#include <string.h>

/* A device that is hardware, while it is being placed. */
typedef struct {
	const opencl_object *device;
	const opencl_specs *specs;
	opencl_location location;
	bool has_address;
	bool is_gpu;
	bool is_on_chip;
	opencl_card *card;
} member;

typedef struct {
	opencl_cards *cards;
	const opencl_sample *sample;
	member *members;
	size_t member_count;
	opencl_card **candidates; /* the cards that the member in hand may be */
	size_t candidate_count;
} matcher;

static bool may_share_vendor(uint32_t a, uint32_t b)
{
	return a == b || !a || !b;
}

/* A virtual function has an address of its own. ROCm gives a compute partition its number as the PCI function. */
static bool holds_address(const opencl_gpu *gpu, opencl_pci_address address)
{
	const opencl_partition *partitions = (const opencl_partition *) gpu->partitions.data;

	for (size_t i = 0; i < OPENCL_ITEMS(gpu->partitions, opencl_partition); i++) {
		if (partitions[i].address.has_domain && opencl_pci_may_match(&partitions[i].address, &address)) {
			return true;
		}
	}
	if (opencl_fact_is_known(&gpu->facts, OPENCL_FACT_PARTITION_MODE) && gpu->location.address.function == 0) {
		address.function = 0;
	}
	return opencl_pci_may_match(&gpu->location.address, &address);
}

static bool may_be(const matcher *self, const member *one, const opencl_card *card)
{
	const opencl_pci_address *address = &one->location.address;
	const bool is_vendors_gpu =
		one->is_gpu && one->location.vendor_id && one->location.vendor_id == card->location.vendor_id;

	/* CUDA makes up the address 00:00.0 for a Jetson's GPU. */
	if (!card->location.address.has_domain) {
		return card->is_found && is_vendors_gpu && (!one->has_address || (address->bus == 0 && address->device == 0));
	}
	if (!one->has_address) {
		return is_vendors_gpu;
	}
	return may_share_vendor(one->location.vendor_id, card->location.vendor_id) &&
		holds_address(opencl_card_gpu(card, self->sample), *address);
}

/* A card that this process was not given counts only where there is no other. */
static void find_candidates(matcher *self, const member *one)
{
	self->candidate_count = 0;
	for (int pass = 0; pass < 2 && self->candidate_count == 0; pass++) {
		for (opencl_card *card = self->cards->items; card < self->cards->items + self->cards->count; card++) {
			if ((card->assigned == OPENCL_ASSIGNED_NO) == pass && may_be(self, one, card)) {
				self->candidates[self->candidate_count++] = card;
			}
		}
	}
}

static bool look_alike(const member *a, const member *b)
{
	if (a->is_gpu != b->is_gpu) {
		return false;
	}
	if (a->has_address) {
		return b->has_address && may_share_vendor(a->location.vendor_id, b->location.vendor_id) &&
			opencl_pci_may_match(&a->location.address, &b->location.address);
	}
	return a->is_gpu && a->location.vendor_id && a->location.vendor_id == b->location.vendor_id;
}

static bool may_share_address(const member *a, const member *b)
{
	return a->location.vendor_id == b->location.vendor_id &&
		(!a->has_address || !b->has_address || opencl_pci_may_match(&a->location.address, &b->location.address));
}

static bool share_uuid(const member *a, const member *b)
{
	return a->specs->uuid[0] && strcmp(a->specs->uuid, b->specs->uuid) == 0 && may_share_address(a, b);
}

static bool share_name(const member *a, const member *b)
{
	return a->specs->name[0] && strcmp(a->specs->name, b->specs->name) == 0 && look_alike(a, b);
}

/* On its platform, itself included. */
static size_t count_lookalikes(const matcher *self, const member *one)
{
	size_t count = 0;

	for (const member *other = self->members; other < self->members + self->member_count; other++) {
		count += other == one || (other->device->platform == one->device->platform && look_alike(one, other));
	}
	return count;
}

/* The card of the devices that are like this one, unless a platform lists two of them or they are on several cards. */
static opencl_card *card_of_likes(const matcher *self, const member *one, bool (*alike)(const member *, const member *))
{
	const opencl_object *last_platform = NULL;
	opencl_card *found = NULL;

	for (const member *other = self->members; other < self->members + self->member_count; other++) {
		if (other != one && !alike(one, other)) {
			continue;
		}
		if (other->device->platform == last_platform || (found && other->card && other->card != found)) {
			return NULL;
		}
		last_platform = other->device->platform;
		found = other->card ? other->card : found;
	}
	return found;
}

static bool has_uuid(const opencl_gpu *gpu, const char *uuid)
{
	const opencl_partition *partitions = (const opencl_partition *) gpu->partitions.data;

	for (size_t i = 0; i < OPENCL_ITEMS(gpu->partitions, opencl_partition); i++) {
		if (strcmp(partitions[i].uuid, uuid) == 0) {
			return true;
		}
	}
	return strcmp(gpu->facts.uuid, uuid) == 0;
}

static opencl_card *by_uuid(const matcher *self, const member *one)
{
	for (size_t i = 0; i < self->candidate_count && one->specs->uuid[0]; i++) {
		if (has_uuid(opencl_card_gpu(self->candidates[i], self->sample), one->specs->uuid)) {
			return self->candidates[i];
		}
	}
	return card_of_likes(self, one, share_uuid);
}

/* A name tells nothing where another card is of the same model. */
static opencl_card *by_name(const matcher *self, const member *one)
{
	opencl_card *named = card_of_likes(self, one, share_name);

	for (size_t i = 0; named && i < self->candidate_count; i++) {
		const opencl_card *other = self->candidates[i];
		const uint32_t model = opencl_card_gpu(other, self->sample)->facts.device_id;
		if (other != named && other->is_found &&
			(!model || model == opencl_card_gpu(named, self->sample)->facts.device_id)) {
			return NULL;
		}
	}
	return named;
}

static opencl_card *add_card(const matcher *self, const member *one)
{
	opencl_card *card = opencl_cards_add_placeholder(self->cards, &one->location);

	card->has_address = one->has_address;
	return card;
}

static void place_by_whole_address(matcher *self, member *one)
{
	find_candidates(self, one);
	for (size_t i = 0; i < self->candidate_count; i++) {
		if (!one->card || opencl_location_compare(&self->candidates[i]->location, &one->location) == 0) {
			one->card = self->candidates[i];
		}
	}
	one->card = one->card ? one->card : add_card(self, one);
}

static void place_by_other_evidence(matcher *self, member *one, opencl_placement *placement)
{
	const size_t lookalikes = count_lookalikes(self, one);
	size_t found = 0;

	find_candidates(self, one);
	for (size_t i = 0; i < self->candidate_count; i++) {
		found += self->candidates[i]->is_found;
	}
	/* Without any address, only a list of all of the vendor's cards rules out another. */
	if (self->candidate_count == 1 && lookalikes == 1 && (one->has_address || found)) {
		one->card = self->candidates[0];
		return;
	}
	one->card = by_uuid(self, one);
	if (!one->card && !one->has_address) {
		one->card = by_name(self, one);
	}
	if (!one->card && !self->candidate_count && (one->is_on_chip || one->has_address)) {
		one->card = card_of_likes(self, one, look_alike);
	}
	if (!one->card && !found) {
		one->card = add_card(self, one);
	}
	for (size_t i = 0; !one->card && i < self->candidate_count; i++) {
		self->candidates[i]->may_be_served = true;
		*placement = (opencl_placement){NULL, found, lookalikes};
	}
}

/* Intel's CPU runtime brings an "FPGA Emulation Device", which calls itself an accelerator. */
static bool is_hardware(const opencl_specs *specs)
{
	return specs->classes & (OPENCL_CLASS_GPU | OPENCL_CLASS_ACCELERATOR) && !(specs->classes & OPENCL_CLASS_CPU) &&
		!strstr(specs->name, "Emulation");
}

static member member_of(const opencl_object *device, const opencl_specs *specs)
{
	const opencl_vendor *vendor = opencl_vendor_of_id(specs->vendor_id);
	member one = {device, specs, .location.vendor_id = specs->vendor_id, .is_gpu = specs->classes & OPENCL_CLASS_GPU};

	one.is_on_chip = one.is_gpu && vendor && vendor->gpu_forms & OPENCL_GPU_ON_CHIP;
	one.has_address = !one.is_on_chip && opencl_device_pci_address(device, &one.location.address);
	return one;
}

static void attach(opencl_card *card, const opencl_object *device)
{
	card->devices = (const opencl_object **) opencl_resize(
		(void *) card->devices, card->device_count + 1, sizeof(const opencl_object *));
	card->devices[card->device_count++] = device;
}

void opencl_match_devices(opencl_cards *cards, const opencl_card_inputs *inputs, const opencl_specs *specs)
{
	const opencl_snapshot *snapshot = inputs->snapshot;
	matcher self = {
		.cards = cards,
		.sample = inputs->sample,
		.members = opencl_alloc(snapshot->device_count, sizeof(member)),
		.candidates = (opencl_card **) opencl_alloc(cards->count + snapshot->device_count, sizeof(opencl_card *)),
	};

	for (size_t i = 0; i < snapshot->device_count; i++) {
		if (is_hardware(&specs[i])) {
			self.members[self.member_count++] = member_of(&snapshot->devices[i], &specs[i]);
		}
	}
	for (member *one = self.members; one < self.members + self.member_count; one++) {
		if (one->has_address && one->location.address.has_domain) {
			place_by_whole_address(&self, one);
		}
	}
	for (member *one = self.members; one < self.members + self.member_count; one++) {
		if (!one->card) {
			place_by_other_evidence(&self, one, &cards->placements[one->device - snapshot->devices]);
		}
		if (one->card) {
			attach(one->card, one->device);
		}
	}
	free((void *) self.candidates);
	free(self.members);
}
