#include "core/sensors/batch.h"
#include "core/sensors/sample.h"
#include "core/sensors/source.h"

#include <math.h>
#include <stdlib.h>

/* Seconds over which a rate is taken: long enough for counters that tick in milliseconds, short enough to be "now". */
#define SHORTEST_SPAN 0.1
#define LONGEST_SPAN 5.0

static bool begin(opencl_report *report, opencl_sensor_step kind, size_t index)
{
	return opencl_report_step(report, (uint64_t) index << 32 | kind);
}

static void send_reading(const opencl_sensor *sensor)
{
	opencl_report_record(sensor->report, OPENCL_TAG_READING, 0, &sensor->reading, sizeof(sensor->reading));
}

static bool is_ok(const opencl_sensor *sensor)
{
	return sensor->reading.state == OPENCL_STATE_OK;
}

static bool has_counters(const opencl_reading *reading)
{
	return reading->state == OPENCL_STATE_OK &&
		(!isnan(reading->counters.joules) || !isnan(reading->counters.idle_seconds));
}

/* False where the earlier reading is of no use for it. */
static bool derive_rates(opencl_reading *reading, const opencl_reading *earlier, const opencl_settings *settings)
{
	double span = reading->counters.read_at - earlier->counters.read_at;
	double joules = reading->counters.joules - earlier->counters.joules;
	double idle = reading->counters.idle_seconds - earlier->counters.idle_seconds;

	if (!has_counters(earlier) || span > settings->status_max_age + LONGEST_SPAN || joules < 0 || idle < 0) {
		return false;
	}
	if (span < SHORTEST_SPAN) {
		reading->counters = earlier->counters;
		reading->figures[OPENCL_GAUGE_POWER] = earlier->figures[OPENCL_GAUGE_POWER];
		reading->figures[OPENCL_GAUGE_UTILIZATION] = earlier->figures[OPENCL_GAUGE_UTILIZATION];
		return true;
	}
	/* The counter and the clock are not read in the same instant, so an idle card can seem a little more than idle. */
	double load = 1 - idle / span;
	reading->figures[OPENCL_GAUGE_UTILIZATION] = load < 0 && load > -0.25 ? 0 : round(load * 1e3) / 1e3;
	reading->figures[OPENCL_GAUGE_POWER] = round(joules / span * 1e3) / 1e3;
	return true;
}

static void read_sensor(opencl_sensor *sensor)
{
	opencl_reading_reset(&sensor->reading, OPENCL_STATE_OK);
	opencl_sources[sensor->reading.source]->read(sensor);
}

static void read_cards(opencl_report *report, const opencl_batch *batch, opencl_sensor *sensors)
{
	bool *needs_second = opencl_alloc(batch->count, sizeof(bool));
	bool must_wait = false;

	for (size_t i = 0; i < batch->count; i++) {
		if (is_ok(&sensors[i]) && begin(report, OPENCL_STEP_CARD, i)) {
			read_sensor(&sensors[i]);
			needs_second[i] = has_counters(&sensors[i].reading) &&
				!derive_rates(&sensors[i].reading, &batch->known[batch->members[i]], batch->settings);
			must_wait |= needs_second[i];
			send_reading(&sensors[i]);
		}
	}
	opencl_report_step(report, OPENCL_NO_STEP);
	if (must_wait) {
		opencl_sleep(SHORTEST_SPAN + 0.001);
	}
	for (size_t i = 0; i < batch->count; i++) {
		if (needs_second[i] && begin(report, OPENCL_STEP_CARD, i)) {
			opencl_reading first = sensors[i].reading;
			read_sensor(&sensors[i]);
			derive_rates(&sensors[i].reading, &first, batch->settings);
			send_reading(&sensors[i]);
		}
	}
	free(needs_second);
}

/* Goes through a library's own list, if that is longer than the list of cards that it is known to have. */
static void search(opencl_report *report, const opencl_batch *batch, const opencl_sensor *sensors, opencl_source_id id)
{
	const opencl_source *source = opencl_sources[id];
	size_t expected = 0;

	for (size_t i = 0; i < batch->known_count; i++) {
		expected += batch->known[i].place.maker == batch->maker;
	}
	for (size_t i = 0; i < batch->count; i++) {
		expected -= sensors[i].reading.state == OPENCL_STATE_UNSUPPORTED;
	}
	opencl_report_step(report, OPENCL_NO_STEP);
	unsigned count = source->count();
	for (unsigned i = 0; count > expected && i < count && i < OPENCL_MAX_READINGS; i++) {
		opencl_sensor found = {batch->settings, report, .reading = {.place.maker = batch->maker, .source = id}};
		if (begin(report, OPENCL_STEP_SEARCH, i) && source->address_of(i, &found.reading.place.address) &&
			!opencl_reading_find(batch->known, batch->known_count, &found.reading.place)) {
			/* From here on the card is known, even if reading it fails. */
			opencl_reading_reset(&found.reading, OPENCL_STATE_UNRESPONSIVE);
			send_reading(&found);
			if (begin(report, OPENCL_STEP_SEARCH, OPENCL_MAX_READINGS + i)) {
				read_sensor(&found);
				send_reading(&found);
			}
		}
	}
}

static bool any_asleep(const opencl_batch *batch, const opencl_sensor *sensors)
{
	for (size_t i = 0; i < batch->count; i++) {
		if (sensors[i].reading.state == OPENCL_STATE_ASLEEP) {
			return true;
		}
	}
	return false;
}

static void read_through_library(
	opencl_report *report, const opencl_batch *batch, opencl_sensor *sensors, size_t awake, opencl_source_id id)
{
	bool searches = batch->searches && !any_asleep(batch, sensors);
	if (!awake && !searches) {
		return;
	}

	opencl_state state = opencl_sources[id]->open();
	if (state == OPENCL_STATE_OK) {
		read_cards(report, batch, sensors);
		if (searches) {
			search(report, batch, sensors, id);
		}
		return;
	}
	for (size_t i = 0; i < batch->count; i++) {
		if (is_ok(&sensors[i])) {
			sensors[i].reading.state = state;
			send_reading(&sensors[i]);
		}
	}
}

static void read_through_files(opencl_report *report, const opencl_batch *batch, opencl_sensor *sensors)
{
	read_cards(report, batch, sensors);
	if (!batch->settings->processes || !sensors->reading.place.address.has_domain ||
		!begin(report, OPENCL_STEP_PROCESSES, 0) || !opencl_report_drm_clients(sensors, batch->count)) {
		return;
	}
	for (size_t i = 0; i < batch->count; i++) {
		if (is_ok(&sensors[i])) {
			sensors[i].reading.lists_processes = true;
			send_reading(&sensors[i]);
		}
	}
}

void opencl_batch_read(opencl_report *report, const void *context)
{
	const opencl_batch *batch = context;
	opencl_sensor *sensors = opencl_alloc(batch->count, sizeof(*sensors));
	size_t awake = 0;

	for (size_t i = 0; i < batch->count; i++) {
		opencl_sensor *sensor = &sensors[i];
		sensor->settings = batch->settings;
		sensor->report = report;
		sensor->reading = batch->known[batch->members[i]];
		opencl_reading_reset(&sensor->reading, OPENCL_STATE_UNRESPONSIVE);
		if (begin(report, OPENCL_STEP_LOCATE, i)) {
			opencl_sensor_locate(sensor);
		}
		/* Until it has answered, a card that is awake counts as one that does not. */
		opencl_reading located = sensor->reading;
		located.state = is_ok(sensor) ? OPENCL_STATE_UNRESPONSIVE : located.state;
		opencl_report_record(report, OPENCL_TAG_READING, 0, &located, sizeof(located));
		awake += is_ok(sensor);
	}
	opencl_report_step(report, OPENCL_NO_STEP);

	if (batch->maker == opencl_nvml_source.maker) {
		read_through_library(report, batch, sensors, awake, OPENCL_SOURCE_NVML);
	} else if (awake) {
		read_through_files(report, batch, sensors);
	}
	free(sensors);
}
