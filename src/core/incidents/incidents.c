#include "src/core/incidents/incidents.h"

#include "src/core/sampling/monitor/file.h"
#include "src/core/sources/linux/pci_facts.h"
#include "src/core/sources/source.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(offsetof(opencl_incidents, links_seen) == 248 && offsetof(opencl_incidents, energy) == 352,
	"other releases read the file of incidents");

opencl_store opencl_incidents_load(const char *monitor_path, const char *system_root)
{
	opencl_store store = {.item_size = sizeof(opencl_incidents)};

	opencl_store_load(&store, monitor_path, OPENCL_INCIDENTS_SUFFIX);
	if (opencl_store_enter_boot(&store, system_root)) {
		store.items.size = 0;
	}
	opencl_incidents_check(&store);
	return store;
}

void opencl_incidents_check(opencl_store *store)
{
	opencl_incidents *all = OPENCL_ALL_INCIDENTS(store);
	size_t kept = 0;

	for (size_t i = 0; i < OPENCL_INCIDENTS_COUNT(store); i++) {
		opencl_incidents *card = &all[i];
		card->name[sizeof(card->name) - 1] = card->source[sizeof(card->source) - 1] = '\0';
		card->lost[sizeof(card->lost) - 1] = '\0';
		if (opencl_card_key_check(&card->key)) {
			all[kept++] = *card;
		}
	}
	store->items.size = kept * sizeof(*all);
}

static bool is_in_place(const opencl_card_key *key, const opencl_sample *sample)
{
	const opencl_gpu *gpu = opencl_sample_find(sample, &key->location);

	return gpu && opencl_card_key_compare(key, gpu) != OPENCL_OTHER_CARD;
}

opencl_incidents *opencl_incidents_find(const opencl_store *store, const opencl_sample *sample, const opencl_gpu *gpu)
{
	const size_t count = OPENCL_INCIDENTS_COUNT(store);
	opencl_incidents *in_place = NULL, *moved = NULL;

	for (size_t i = 0; i < count; i++) {
		/* As a rule both lists have the same order, and the first try is right. */
		opencl_incidents *card = &OPENCL_ALL_INCIDENTS(store)[(i + (size_t) (gpu - sample->gpus)) % count];
		const opencl_likeness likeness = opencl_card_key_compare(&card->key, gpu);
		if (likeness == OPENCL_OTHER_CARD) {
			continue;
		}
		/* Like cards can share a UUID, so only one that is no longer in its place can have moved. */
		const bool is_here = opencl_card_key_is_at(&card->key, gpu);
		const bool may_have_moved = !is_here && !is_in_place(&card->key, sample);
		if (strcmp(card->key.uuid, gpu->facts.uuid) == 0 && (is_here || (may_have_moved && *card->key.uuid))) {
			return card;
		}
		/* A card that was replaced has the same address as its successor, but is no longer expected. */
		in_place = is_here && (!in_place || card->is_expected) ? card : in_place;
		moved = may_have_moved && card->is_expected && gpu->reading.reason != OPENCL_REASON_NOT_SAMPLED ? card : moved;
	}
	return in_place ? in_place : moved;
}

void opencl_incidents_follow(opencl_store *store, const opencl_sample *sample)
{
	for (size_t i = 0; i < sample->count; i++) {
		opencl_incidents *incidents = opencl_incidents_find(store, sample, &sample->gpus[i]);
		if (incidents) {
			/* Each address has its own binding, so a move alone shows no reset. */
			incidents->binding = opencl_card_key_is_at(&incidents->key, &sample->gpus[i]) ? incidents->binding : 0;
			opencl_card_key_update(&incidents->key, &sample->gpus[i]);
		}
	}
}

static bool has_returned(const opencl_incidents *incidents, opencl_reason reason)
{
	/* One that failed in its place is back only once it works. A driver leaves out a card that it has given up on. */
	return incidents->has_left
		? reason != OPENCL_REASON_NOT_SAMPLED && opencl_state_of(reason) != OPENCL_STATE_LOST
		: reason == OPENCL_REASON_NONE || reason == OPENCL_REASON_SUSPENDED || reason == OPENCL_REASON_PASSED_THROUGH;
}

/* Notes a value, of which 0 is unknown, and returns whether it was another before. */
static bool has_changed(uint64_t *known, uint64_t value)
{
	const bool was_another = *known && value && *known != value;

	*known = value ? value : *known;
	return was_another;
}

static bool was_reset(opencl_incidents *incidents, const opencl_gpu *gpu)
{
	const char *version = gpu->facts.hardware[OPENCL_FACT_DRIVER_VERSION].text;
	const double energy = gpu->reading.figures[OPENCL_FIGURE_ENERGY];
	const double action = gpu->reading.figures[OPENCL_FIGURE_RECOVERY_ACTION];
	/* Without persistence mode, the energy also counts anew whenever the last program has let go of the card. */
	const bool persists = gpu->facts.hardware[OPENCL_FACT_PERSISTENCE_MODE].number > 0;
	bool was = persists && energy > 0 && energy < incidents->energy;

	/* A card that withdraws its call for a reset has had one. */
	was |= incidents->wants_reset && action == OPENCL_RECOVERY_NONE;
	was |= has_changed(&incidents->binding, gpu->facts.binding);
	was |= has_changed(&incidents->driver_version, *version ? opencl_hash(0, version, strlen(version)) : 0);
	incidents->energy = !persists ? 0 : energy > 0 ? energy : incidents->energy;
	if (!isnan(action)) {
		incidents->wants_reset = action == OPENCL_RECOVERY_RESET || action == OPENCL_RECOVERY_DRAIN_AND_RESET;
	}
	return was;
}

static void forget_xids(opencl_incidents *incidents)
{
	incidents->last_xid = incidents->warning_xid = incidents->hardware_xid = (opencl_stored_xid){0};
}

static void review_links(opencl_incidents *incidents, const opencl_gpu *gpu)
{
	/* MIG switches a card's NVLinks off. */
	if (strcmp(gpu->facts.hardware[OPENCL_FACT_PARTITION_MODE].text, "MIG") == 0) {
		incidents->links_seen = incidents->links_down = 0;
	} else if (!isnan(gpu->reading.figures[OPENCL_FIGURE_NVLINKS_ACTIVE])) {
		incidents->links_seen |= gpu->reading.active_links;
		incidents->links_down = incidents->links_seen & ~gpu->reading.active_links;
	}
}

bool opencl_incidents_review(opencl_incidents *incidents, const opencl_gpu *gpu)
{
	if (has_returned(incidents, gpu->reading.reason)) {
		incidents->lost[0] = '\0';
		incidents->has_left = false;
	}
	if (gpu->reading.reason != OPENCL_REASON_NONE) {
		return false;
	}
	review_links(incidents, gpu);

	const bool ends_xids = was_reset(incidents, gpu) && incidents->last_xid.code != 0;
	if (ends_xids) {
		forget_xids(incidents);
	}
	return ends_xids;
}

void opencl_incidents_add_departed(const opencl_store *store, opencl_sample *sample)
{
	for (size_t i = 0; i < OPENCL_INCIDENTS_COUNT(store); i++) {
		const opencl_incidents *card = &OPENCL_ALL_INCIDENTS(store)[i];
		opencl_gpu *gpu = card->has_left && !opencl_sample_find(sample, &card->key.location)
			? opencl_sample_add(sample, &card->key.location)
			: NULL;
		if (!gpu) {
			continue;
		}
		gpu->reading.reason = OPENCL_REASON_REMOVED;
		gpu->facts.is_on_bus = gpu->location.address.has_domain;
		if (card->key.device_id) {
			opencl_set_pci_id(gpu, card->key.device_id);
		}
		opencl_text_copy(gpu->facts.name, sizeof(gpu->facts.name), opencl_string_bytes(card->name));
		opencl_text_copy(gpu->facts.uuid, sizeof(gpu->facts.uuid), opencl_string_bytes(card->key.uuid));
		opencl_fact_set_text(&gpu->facts, OPENCL_FACT_SERIAL, card->key.serial);
		for (opencl_source_id id = OPENCL_SOURCE_NONE + 1; id < OPENCL_SOURCE_COUNT; id++) {
			gpu->facts.source = strcmp(card->source, opencl_sources[id]->name) == 0 ? id : gpu->facts.source;
		}
	}
}

static void show_xid(double *figures, opencl_figure_id code, opencl_figure_id time, opencl_stored_xid xid)
{
	figures[time] = opencl_field_check(&opencl_figures[time], xid.at);
	figures[code] = isnan(figures[time]) ? NAN : opencl_field_check(&opencl_figures[code], xid.code);
}

static opencl_reason reason_of_loss(const char *word)
{
	for (opencl_reason reason = 0; reason < OPENCL_REASON_COUNT; reason++) {
		if (opencl_state_of(reason) == OPENCL_STATE_LOST && strcmp(word, opencl_reason_names[reason]) == 0) {
			return reason;
		}
	}
	return OPENCL_REASON_REMOVED;
}

void opencl_incidents_show(const opencl_incidents *incidents, opencl_gpu *gpu)
{
	double *figures = gpu->reading.figures;

	if (*incidents->lost && opencl_state_of(gpu->reading.reason) != OPENCL_STATE_LOST) {
		opencl_gpu_reset(gpu, reason_of_loss(incidents->lost));
	}
	show_xid(figures, OPENCL_FIGURE_XID, OPENCL_FIGURE_XID_AT, incidents->last_xid);
	show_xid(figures, OPENCL_FIGURE_WARNING_XID, OPENCL_FIGURE_WARNING_XID_AT, incidents->warning_xid);
	show_xid(figures, OPENCL_FIGURE_HARDWARE_XID, OPENCL_FIGURE_HARDWARE_XID_AT, incidents->hardware_xid);
	if (!gpu->reading.reason && (incidents->links_seen || !isnan(figures[OPENCL_FIGURE_NVLINKS_ACTIVE]))) {
		figures[OPENCL_FIGURE_NVLINKS_DOWN] = 0;
		for (uint64_t bits = incidents->links_down; bits; bits &= bits - 1) {
			figures[OPENCL_FIGURE_NVLINKS_DOWN]++;
		}
	}
}

void opencl_incidents_lay_over(opencl_store *store, opencl_sample *sample)
{
	opencl_incidents_add_departed(store, sample);
	for (size_t i = 0; i < sample->count; i++) {
		opencl_gpu *gpu = &sample->gpus[i];
		opencl_incidents *incidents = opencl_incidents_find(store, sample, gpu);
		/* A sample from before an incident is no evidence against it. */
		if (incidents && gpu->reading.sampled_at >= incidents->read_at) {
			opencl_incidents_review(incidents, gpu);
		}
		if (incidents) {
			opencl_incidents_show(incidents, gpu);
		}
	}
}

void opencl_incidents_apply(opencl_sample *sample, const char *monitor_path, const char *system_root)
{
	opencl_store store = opencl_incidents_load(monitor_path, system_root);

	sample->summary.has_damaged_store = opencl_has_damaged_store(monitor_path);
	opencl_incidents_follow(&store, sample);
	for (size_t i = 0; i < OPENCL_INCIDENTS_COUNT(&store); i++) {
		opencl_incidents *card = &OPENCL_ALL_INCIDENTS(&store)[i];
		/* A card does not shed its fault by leaving while no monitor watches. */
		card->has_left |= (card->hardware_xid.code || *card->lost) && card->is_expected &&
			opencl_sample_has_seen_bus(sample) && !opencl_sample_find(sample, &card->key.location);
		opencl_incidents_heed_clearing(card, monitor_path, false);
	}
	opencl_incidents_lay_over(&store, sample);
	opencl_buffer_free(&store.items);
}

bool opencl_has_incident(const opencl_gpu *gpu)
{
	return opencl_state_of(gpu->reading.reason) == OPENCL_STATE_LOST || gpu->reading.figures[OPENCL_FIGURE_XID] > 0 ||
		gpu->reading.figures[OPENCL_FIGURE_NVLINKS_DOWN] > 0;
}

static char *request_path(const char *monitor_path, const opencl_location *location)
{
	char address[OPENCL_PCI_TEXT_SIZE];

	return opencl_format("%s.clear.%04x-%s", monitor_path, (unsigned) location->vendor_id,
		opencl_pci_format(&location->address, address));
}

int opencl_request_clearing(const char *monitor_path, const opencl_location *location)
{
	char *path = request_path(monitor_path, location);
	const int error = opencl_file_replace(path, opencl_string_bytes(""), 0644, -1);

	free(path);
	return error;
}

bool opencl_incidents_heed_clearing(opencl_incidents *incidents, const char *monitor_path, bool takes_request)
{
	char *path = request_path(monitor_path, &incidents->key.location);
	opencl_buffer nothing = {0};
	const bool is_requested =
		opencl_file_load(path, 0, &nothing).kind == OPENCL_FILE_GOOD && (!takes_request || remove(path) == 0);

	if (is_requested) {
		forget_xids(incidents);
		incidents->links_seen &= ~incidents->links_down;
		incidents->links_down = incidents->is_expected = incidents->has_left = 0;
		incidents->lost[0] = '\0';
	}
	opencl_buffer_free(&nothing);
	free(path);
	return is_requested;
}
