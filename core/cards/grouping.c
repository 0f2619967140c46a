/* The evidence, from the strongest: a whole PCI address; an address without a domain that fits one card; being the
 * maker's only GPU; a UUID. All but the first fail where one platform lists two devices that are alike in it. */
#include "core/cards/grouping.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
	const opencl_object *device;
	opencl_specs specs;
	opencl_place place;
	bool has_address;
	bool is_gpu;
	opencl_group *group;
} member;

typedef struct {
	opencl_groups groups;
	size_t placed_count; /* the first groups, which have whole addresses */
	member *members;
	size_t member_count;
} grouper;

typedef bool (*likeness)(const member *, const member *);

static opencl_maker maker_of(const char *vendor)
{
	static const char *const names[OPENCL_MAKER_COUNT] = {
		[OPENCL_MAKER_NVIDIA] = "NVIDIA",
		[OPENCL_MAKER_AMD] = "AMD",
		[OPENCL_MAKER_INTEL] = "Intel",
		[OPENCL_MAKER_ARM] = "Arm",
		[OPENCL_MAKER_QUALCOMM] = "Qualcomm",
	};

	for (opencl_maker maker = OPENCL_MAKER_OTHER + 1; maker < OPENCL_MAKER_COUNT; maker++) {
		if (strcmp(vendor, names[maker]) == 0) {
			return maker;
		}
	}
	return OPENCL_MAKER_OTHER;
}

static bool is_on_chip(const member *one)
{
	return one->is_gpu && (one->place.maker == OPENCL_MAKER_ARM || one->place.maker == OPENCL_MAKER_QUALCOMM);
}

static bool may_match(const opencl_place *a, const opencl_place *b)
{
	return opencl_pci_may_match(&a->address, &b->address) &&
		(a->maker == b->maker || a->maker == OPENCL_MAKER_OTHER || b->maker == OPENCL_MAKER_OTHER);
}

static bool may_be_at(const member *one, const opencl_place *place)
{
	if (one->has_address) {
		return may_match(&one->place, place);
	}
	return one->is_gpu && one->place.maker != OPENCL_MAKER_OTHER && one->place.maker == place->maker;
}

static bool look_alike(const member *a, const member *b)
{
	return a->is_gpu == b->is_gpu && (b->has_address || !a->has_address) && may_be_at(a, &b->place);
}

static bool share_uuid(const member *a, const member *b)
{
	return a->specs.uuid[0] && strcmp(a->specs.uuid, b->specs.uuid) == 0 && a->place.maker == b->place.maker &&
		(!a->has_address || !b->has_address || may_match(&a->place, &b->place));
}

static opencl_group *add_group(grouper *all, const opencl_place *place, bool has_address, bool is_placed)
{
	opencl_group *group = &all->groups.items[all->groups.count++];

	group->card.place = *place;
	group->card.has_address = has_address;
	group->card.is_placed = is_placed;
	return group;
}

static opencl_group *group_at(grouper *all, const opencl_place *place)
{
	for (size_t i = 0; i < all->placed_count; i++) {
		if (may_match(&all->groups.items[i].card.place, place)) {
			return &all->groups.items[i];
		}
	}
	all->placed_count++;
	return add_group(all, place, true, true);
}

static void add_listed_cards(grouper *all, const opencl_snapshot *snapshot, const opencl_sample *sample)
{
	for (size_t i = 0; i < snapshot->gpu_count; i++) {
		const opencl_pci_gpu *gpu = &snapshot->gpus[i];
		opencl_specs specs;
		opencl_specs_derive_unserved(gpu, NULL, &specs);
		opencl_group *group = group_at(all, &(opencl_place){maker_of(specs.vendor), gpu->address});
		group->gpu = gpu;
		group->card.is_on_bus = true;
	}
	for (size_t i = 0; i < sample->count; i++) {
		const opencl_reading *reading = &sample->readings[i];
		if (reading->place.address.has_domain) {
			group_at(all, &reading->place)->sensor_name = reading->name[0] ? reading->name : NULL;
		}
	}
}

/* Intel's CPU runtime brings an "FPGA Emulation Device", which calls itself an accelerator. */
static bool is_hardware(const opencl_specs *specs)
{
	return specs->classes & (OPENCL_CLASS_GPU | OPENCL_CLASS_ACCELERATOR) && !(specs->classes & OPENCL_CLASS_CPU) &&
		!strstr(specs->name, "Emulation");
}

static void add_member(grouper *all, const opencl_object *device)
{
	member one = {.device = device};

	opencl_specs_derive(device, &one.specs);
	if (!is_hardware(&one.specs)) {
		return;
	}
	one.is_gpu = one.specs.classes & OPENCL_CLASS_GPU;
	one.place.maker = maker_of(one.specs.vendor);
	one.has_address = !is_on_chip(&one) && opencl_device_pci_address(device, &one.place.address);
	if (one.has_address && one.place.address.has_domain) {
		one.group = group_at(all, &one.place);
	}
	all->members[all->member_count++] = one;
}

/* On its platform, itself included. */
static size_t count_lookalikes(const grouper *all, const member *one)
{
	size_t count = 0;

	for (const member *other = all->members; other < all->members + all->member_count; other++) {
		count += other == one || (other->device->platform == one->device->platform && look_alike(one, other));
	}
	return count;
}

static size_t count_candidates(const grouper *all, const member *one)
{
	size_t count = 0;

	for (size_t i = 0; i < all->placed_count; i++) {
		count += may_be_at(one, &all->groups.items[i].card.place);
	}
	return count;
}

/* The one card that the device can be, or NULL. A platform with as many lookalikes as cards serves all of them. */
static opencl_group *by_elimination(grouper *all, const member *one, size_t candidates)
{
	size_t lookalikes = count_lookalikes(all, one);

	for (opencl_group *group = all->groups.items; group < all->groups.items + all->placed_count; group++) {
		if (lookalikes < candidates || !may_be_at(one, &group->card.place)) {
			continue;
		}
		group->is_claimed = true;
		/* Without any address, only a list of all of the maker's cards rules out another. */
		if (lookalikes == 1 && (one->has_address || group->gpu || group->sensor_name)) {
			return group;
		}
	}
	return NULL;
}

/* True if no platform has two devices like this one and they are not on several cards. Gives their card, if any. */
static bool are_one_card(const grouper *all, const member *one, likeness alike, opencl_group **group)
{
	const opencl_object *last_platform = NULL;
	opencl_group *found = NULL;

	for (const member *other = all->members; other < all->members + all->member_count; other++) {
		if (other != one && !alike(one, other)) {
			continue;
		}
		if (other->device->platform == last_platform || (found && other->group && other->group != found)) {
			return false;
		}
		last_platform = other->device->platform;
		found = other->group ? other->group : found;
	}
	*group = found;
	return true;
}

static opencl_group *find_group(grouper *all, const member *one)
{
	size_t candidates = count_candidates(all, one);
	opencl_group *group = by_elimination(all, one, candidates);
	bool is_alone = false;

	if (!group) {
		are_one_card(all, one, share_uuid, &group);
	}
	if (!group && (is_on_chip(one) || (one->has_address && !candidates))) {
		is_alone = are_one_card(all, one, look_alike, &group);
	}
	return group ? group : add_group(all, &one->place, one->has_address, is_on_chip(one) && is_alone);
}

static unsigned count_known(const opencl_specs *specs)
{
	return !!specs->core_count.value + !!specs->shader_count.value + !!specs->clock_frequency.value +
		!!specs->flops.value + !!specs->flops_fp64.value + !!specs->bandwidth.value + !!specs->memory.value +
		!!specs->system_level_cache.value + !!specs->target[0] + !!specs->pci_address[0];
}

static void join(opencl_card *card, const member *one)
{
	if (!card->device_count || count_known(&one->specs) > count_known(&card->specs)) {
		card->specs = one->specs;
	}
	card->devices = (const opencl_object **) opencl_resize(
		(void *) card->devices, card->device_count + 1, sizeof(const opencl_object *));
	card->devices[card->device_count++] = one->device;
}

opencl_groups opencl_group_devices(const opencl_snapshot *snapshot, const opencl_sample *sample)
{
	size_t most_groups = snapshot->gpu_count + sample->count + snapshot->device_count;
	grouper all = {
		.groups.items = opencl_alloc(most_groups, sizeof(opencl_group)),
		.members = opencl_alloc(snapshot->device_count, sizeof(member)),
	};

	add_listed_cards(&all, snapshot, sample);
	for (size_t i = 0; i < snapshot->device_count; i++) {
		add_member(&all, &snapshot->devices[i]);
	}
	for (member *one = all.members; one < all.members + all.member_count; one++) {
		if (!one->group) {
			one->group = find_group(&all, one);
		}
		join(&one->group->card, one);
	}
	free(all.members);
	return all.groups;
}
