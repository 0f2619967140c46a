#include "src/core/incidents/recorder.h"

#include "src/core/health/health.h"
#include "src/core/health/xids.h"
#include "src/core/incidents/events.h"
#include "src/core/sources/source.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* After this many seconds a file that was deleted or damaged is written again, and a write that failed is retried. */
#define CHECK_INTERVAL 2.0

#define MINUTE 60.0

/* How much a counter has grown in the minute that runs, and in the one before. */
typedef struct {
	double began_at; /* by opencl_now(), or 0 */
	double first_value;
	double growth_before;
} minutes;

typedef struct {
	opencl_xid xids[OPENCL_XID_SLOTS]; /* those of the last reading */
	minutes pcie_replays;
	minutes link_errors;
	bool was_cleared;
} watch;

static watch *watch_of(opencl_recorder *self, const opencl_incidents *incidents)
{
	const size_t index = (size_t) (incidents - OPENCL_ALL_INCIDENTS(&self->incidents));

	while (OPENCL_ITEMS(self->watches, watch) <= index) {
		opencl_buffer_append(&self->watches, &(watch){0}, sizeof(watch));
	}
	return (watch *) self->watches.data + index;
}

static double recent_growth(minutes *counter, double value)
{
	const double now = opencl_now(), span = now - counter->began_at;

	if (isnan(value)) {
		return NAN;
	}
	if (!counter->began_at || value < counter->first_value) {
		*counter = (minutes){now, value, 0};
	} else if (span >= MINUTE) {
		*counter = (minutes){now, value, round((value - counter->first_value) * MINUTE / span)};
	}
	return fmax(counter->growth_before, value - counter->first_value);
}

static void log_event(opencl_recorder *self, const opencl_gpu *gpu, const char *kind, const char *message)
{
	opencl_events_add(&self->events, gpu, kind, message);
	self->has_new_events = true;
}

/* Records the Xids that are new in a reading, the oldest first. */
static void record_xids(opencl_recorder *self, opencl_incidents *incidents, opencl_gpu *gpu)
{
	opencl_xid *known = watch_of(self, incidents)->xids;
	const opencl_xid *xids = gpu->reading.xids;

	for (;;) {
		const opencl_xid *xid = NULL;
		for (size_t i = 0; i < OPENCL_XID_SLOTS; i++) {
			const bool is_new =
				xids[i].code > 0 && xids[i].at > 0 && (xids[i].code != known[i].code || xids[i].at != known[i].at);
			xid = is_new && (!xid || xids[i].at < xid->at) ? &xids[i] : xid;
		}
		if (!xid) {
			return;
		}
		known[xid - xids] = *xid;

		const opencl_xid_entry *entry = opencl_look_up_xid(xid->code);
		incidents->last_xid = (opencl_stored_xid){xid->code, xid->at};
		if (entry->gravity != OPENCL_XID_PROGRAM) {
			*(entry->gravity == OPENCL_XID_CRITICAL ? &incidents->hardware_xid : &incidents->warning_xid) =
				incidents->last_xid;
		}
		opencl_incidents_show(incidents, gpu);

		char *message = opencl_format("Xid %.0f: %s.", xid->code, entry->meaning);
		log_event(self, gpu, "xid", message);
		free(message);
	}
}

static void record_state(opencl_incidents *incidents, const opencl_gpu *gpu)
{
	const char *source = opencl_sources[gpu->facts.source]->name;
	const char *name = *gpu->facts.name ? gpu->facts.name : incidents->name;

	opencl_card_key_update(&incidents->key, gpu);
	memmove(incidents->name, name, strnlen(name, sizeof(incidents->name) - 1) + 1);
	opencl_text_copy(incidents->source, sizeof(incidents->source), opencl_string_bytes(source ? source : ""));
	/* A card that only its library lists is missing from the sample until that has started. */
	incidents->is_expected = gpu->facts.is_on_bus || !gpu->location.address.has_domain;
	incidents->read_at = gpu->reading.sampled_at;
	if (opencl_state_of(gpu->reading.reason) == OPENCL_STATE_LOST) {
		opencl_text_copy(
			incidents->lost, sizeof(incidents->lost), opencl_string_bytes(opencl_reason_names[gpu->reading.reason]));
	}
}

static void record_card(opencl_recorder *self, opencl_incidents *incidents, opencl_gpu *gpu, bool is_new)
{
	watch *own = watch_of(self, incidents);
	double *figures = gpu->reading.figures;
	const bool was_reset = opencl_incidents_review(incidents, gpu);

	record_state(incidents, gpu);
	opencl_incidents_show(incidents, gpu);
	figures[OPENCL_FIGURE_RECENT_PCIE_REPLAYS] = recent_growth(&own->pcie_replays, figures[OPENCL_FIGURE_PCIE_REPLAYS]);
	figures[OPENCL_FIGURE_RECENT_LINK_ERRORS] = recent_growth(&own->link_errors, figures[OPENCL_FIGURE_LINK_ERRORS]);

	if (is_new && self->follows_reboot) {
		log_event(self, gpu, "reboot", "The machine has been rebooted.");
	}
	if (own->was_cleared) {
		log_event(self, gpu, "cleared", "An operator has cleared the card's incidents.");
	}
	if (was_reset) {
		log_event(self, gpu, "reset", "The card has been reset, or its driver loaded anew.");
	}
	own->was_cleared = false;
	record_xids(self, incidents, gpu);

	const uint64_t faults = opencl_judge(gpu, OPENCL_ASSIGNED_UNKNOWN).faults;
	if (faults != incidents->logged_faults && gpu->reading.reason != OPENCL_REASON_NOT_SAMPLED) {
		incidents->logged_faults = faults;
		log_event(self, gpu, "health", NULL);
	}
}

/* A card is not entered before it has been read, since it may turn out to be one that has moved. */
static void record_cards(opencl_recorder *self)
{
	bool has_read_all = self->shown.count > 0;

	for (size_t i = 0; i < self->shown.count; i++) {
		opencl_gpu *gpu = &self->shown.gpus[i];
		opencl_incidents *incidents = opencl_incidents_find(&self->incidents, &self->shown, gpu);
		const size_t count = OPENCL_INCIDENTS_COUNT(&self->incidents);
		if (incidents) {
			record_card(self, incidents, gpu, false);
		} else if (gpu->reading.reason != OPENCL_REASON_NOT_SAMPLED && count < OPENCL_MAX_STORED_ITEMS) {
			opencl_buffer_append(&self->incidents.items, &(opencl_incidents){0}, sizeof(opencl_incidents));
			record_card(self, OPENCL_ALL_INCIDENTS(&self->incidents) + count, gpu, true);
		} else {
			has_read_all = false;
		}
	}
	self->follows_reboot &= !has_read_all;
}

static void take_request(opencl_recorder *self, opencl_incidents *incidents)
{
	opencl_gpu *departed = incidents->has_left ? opencl_sample_find(&self->shown, &incidents->key.location) : NULL;

	if (!opencl_incidents_heed_clearing(incidents, self->monitor_path, true)) {
		return;
	}
	watch_of(self, incidents)->was_cleared = !departed;
	if (departed) {
		opencl_gpu_reset(departed, OPENCL_REASON_NOT_SAMPLED);
		opencl_incidents_show(incidents, departed);
		log_event(self, departed, "cleared", "An operator has cleared the card, which had left.");
	}
}

/* A library can list a card at its new address while the old one is still known, so that it is entered twice. */
static bool hand_over(opencl_recorder *self, opencl_incidents *old, const opencl_sample *sample)
{
	for (size_t i = 0; i < sample->count; i++) {
		const opencl_gpu *gpu = &sample->gpus[i];
		opencl_incidents *entered = opencl_card_key_compare(&old->key, gpu) == OPENCL_SAME_UUID
			? opencl_incidents_find(&self->incidents, sample, gpu)
			: NULL;
		if (entered) {
			entered->last_xid = entered->last_xid.code ? entered->last_xid : old->last_xid;
			entered->warning_xid = entered->warning_xid.code ? entered->warning_xid : old->warning_xid;
			entered->hardware_xid = entered->hardware_xid.code ? entered->hardware_xid : old->hardware_xid;
			entered->logged_faults = old->logged_faults;
			*old = (opencl_incidents){0};
			return true;
		}
	}
	return false;
}

static void record_departure(opencl_recorder *self, opencl_incidents *incidents, const opencl_sample *sample)
{
	const opencl_gpu *gpu = opencl_sample_find(sample, &incidents->key.location);

	if (!gpu && !hand_over(self, incidents, sample)) {
		incidents->has_left |= incidents->is_expected && opencl_sample_has_seen_bus(sample);
	} else if (gpu && opencl_card_key_compare(&incidents->key, gpu) == OPENCL_OTHER_CARD) {
		/* It has been replaced. Its Xids wait for it to turn up elsewhere. */
		incidents->is_expected = incidents->has_left = false;
	}
}

/* A card that has left keeps all the facts that it had in the last round. */
static void copy_sample(opencl_recorder *self, const opencl_sample *sample)
{
	opencl_sample before = self->shown;

	self->shown = (opencl_sample){.summary = sample->summary};
	for (size_t i = 0; i < sample->count; i++) {
		*opencl_sample_add(&self->shown, &sample->gpus[i].location) = opencl_gpu_copy(&sample->gpus[i]);
	}
	opencl_incidents_add_departed(&self->incidents, &self->shown);
	for (size_t i = 0; self->shown.count > sample->count && i < before.count; i++) {
		opencl_gpu *gpu = opencl_sample_find(&self->shown, &before.gpus[i].location);
		if (gpu && !opencl_sample_find(sample, &gpu->location)) {
			gpu->facts = before.gpus[i].facts;
			gpu->reading.figures[OPENCL_FIGURE_XID_ERRORS] = before.gpus[i].reading.figures[OPENCL_FIGURE_XID_ERRORS];
		}
	}
	opencl_sample_free(&before);
}

static bool differs_from_saved(const opencl_recorder *self)
{
	const size_t size = self->incidents.items.size;
	bool differs = size != self->saved.size;

	for (size_t at = 0; at < size && !differs; at += sizeof(opencl_incidents)) {
		differs = memcmp(self->incidents.items.data + at, self->saved.data + at, offsetof(opencl_incidents, read_at));
	}
	return differs;
}

static bool needs_repair(const opencl_recorder *self, const opencl_store *store, const char *suffix)
{
	const opencl_store_state state = opencl_store_check(self->monitor_path, suffix);

	return state == OPENCL_STORE_DAMAGED || (state == OPENCL_STORE_ABSENT && store->items.size > 0);
}

static int save_with_copy(const opencl_recorder *self, const opencl_store *store, const char *suffix)
{
	const int of_copy = self->lasting_path ? opencl_store_save(store, self->lasting_path, suffix) : 0;
	const int error = opencl_store_save(store, self->monitor_path, suffix);

	return error ? error : of_copy;
}

static void save(opencl_recorder *self)
{
	const bool checks = opencl_now() >= self->next_check, retries = checks && self->error;
	int error = 0;

	if (retries || differs_from_saved(self) ||
		(checks && needs_repair(self, &self->incidents, OPENCL_INCIDENTS_SUFFIX))) {
		error = save_with_copy(self, &self->incidents, OPENCL_INCIDENTS_SUFFIX);
		self->saved.size = 0;
		opencl_buffer_append(&self->saved, self->incidents.items.data, self->incidents.items.size);
	}
	if (retries || self->has_new_events || (checks && needs_repair(self, &self->events, OPENCL_EVENTS_SUFFIX))) {
		const int of_log = save_with_copy(self, &self->events, OPENCL_EVENTS_SUFFIX);
		error = error ? error : of_log;
		self->has_new_events = false;
	}
	if (error && !self->error) {
		char *message = opencl_format("Cannot save the incidents or the events: %s", strerror(error));
		self->log(message);
		free(message);
	}
	self->error = error || retries ? error : self->error;
	if (checks) {
		self->next_check = opencl_now() + CHECK_INTERVAL;
		self->has_damaged_store = opencl_has_damaged_store(self->monitor_path);
	}
}

/* The copy stands in for a file that is gone or damaged. */
static const char *path_to_load(const opencl_recorder *self, const char *suffix)
{
	const bool is_good = opencl_store_check(self->monitor_path, suffix) == OPENCL_STORE_GOOD;

	return is_good || !self->lasting_path ? self->monitor_path : self->lasting_path;
}

static void load(opencl_recorder *self)
{
	self->incidents = opencl_incidents_load(path_to_load(self, OPENCL_INCIDENTS_SUFFIX), self->system_root);
	self->events = opencl_events_load(path_to_load(self, OPENCL_EVENTS_SUFFIX));
	self->follows_reboot = opencl_store_enter_boot(&self->events, self->system_root);
	opencl_incidents_add_departed(&self->incidents, &self->shown);
}

const opencl_sample *opencl_recorder_update(void *recorder, const opencl_sample *sample)
{
	opencl_recorder *self = recorder;

	/* The first call comes once the monitor holds its lock. */
	if (!self->incidents.item_size) {
		load(self);
	}
	opencl_incidents_follow(&self->incidents, sample);
	for (size_t i = 0; i < OPENCL_INCIDENTS_COUNT(&self->incidents); i++) {
		take_request(self, &OPENCL_ALL_INCIDENTS(&self->incidents)[i]);
		record_departure(self, &OPENCL_ALL_INCIDENTS(&self->incidents)[i], sample);
	}
	copy_sample(self, sample);
	record_cards(self);
	save(self);
	self->shown.summary.has_damaged_store = self->has_damaged_store;
	return &self->shown;
}

void opencl_recorder_free(opencl_recorder *recorder)
{
	opencl_buffer_free(&recorder->incidents.items);
	opencl_buffer_free(&recorder->events.items);
	opencl_buffer_free(&recorder->watches);
	opencl_buffer_free(&recorder->saved);
	opencl_sample_free(&recorder->shown);
}
