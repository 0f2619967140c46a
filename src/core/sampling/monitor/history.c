#include "src/core/sampling/monitor/history.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define TAG_SERIES 1

/* Points are at least this many seconds apart, however often the monitor samples. */
#define SHORTEST_STEP 0.19

/* Leaves half of the file's limit for the heads of the records and as a margin. */
#define MAX_POINTS (OPENCL_MAX_HISTORY_SIZE / 2 / sizeof(opencl_point))

/* Both lists are in the order of their locations. */
static void follow_cards(opencl_history *history, const opencl_sample *sample)
{
	opencl_series *series = opencl_alloc(sample->count, sizeof(*series));

	for (size_t i = 0, old = 0; i < sample->count; i++) {
		const opencl_location *location = &sample->gpus[i].location;
		while (old < history->count && opencl_location_compare(&history->series[old].location, location) < 0) {
			old++;
		}
		series[i].location = *location;
		if (old < history->count && opencl_location_compare(&history->series[old].location, location) == 0) {
			series[i] = history->series[old];
			history->series[old].points = (opencl_buffer){0};
		}
	}
	const double last_time = history->last_time;
	opencl_history_free(history);
	*history = (opencl_history){series, sample->count, last_time};
}

/* `reading` is NULL for a gap. */
static void append_point(opencl_series *series, double time, const opencl_reading *reading)
{
	opencl_point point = {.time = time};

	for (size_t id = 0, column = 0; id < OPENCL_FIGURE_COUNT; id++) {
		if (opencl_figures[id].use == OPENCL_USE_CHARTED) {
			point.figures[column++] = reading ? reading->figures[id] : NAN;
		}
	}
	opencl_buffer_append(&series->points, &point, sizeof(point));
}

/* Points from the future are what a clock that was set back leaves behind. */
static void forget_old_points(opencl_buffer *buffer, double now, size_t most)
{
	const opencl_point *points = (const opencl_point *) buffer->data;
	size_t first = 0, end = OPENCL_ITEMS(*buffer, opencl_point);

	while (end > 0 && points[end - 1].time >= now) {
		end--;
	}
	while (first < end && (end - first >= most || points[first].time < now - OPENCL_HISTORY_SECONDS)) {
		first++;
	}
	buffer->size = (end - first) * sizeof(*points);
	if (first > 0) {
		memmove(buffer->data, points + first, buffer->size);
	}
}

bool opencl_history_add(opencl_history *history, const opencl_sample *sample, double interval)
{
	const double now = opencl_unix_time(), last_time = history->last_time;
	const double step = interval > SHORTEST_STEP ? interval : SHORTEST_STEP;

	if (fabs(now - last_time) < SHORTEST_STEP) {
		return false;
	}
	follow_cards(history, sample);
	for (size_t i = 0; i < sample->count; i++) {
		opencl_series *series = &history->series[i];
		const opencl_reading *reading = &sample->gpus[i].reading;
		forget_old_points(&series->points, now, MAX_POINTS / sample->count);
		/* The monitor itself was stopped, and a chart must not draw a line across that time. */
		if (series->points.size > 0 && now - last_time > 2.5 * step) {
			append_point(series, last_time + step, NULL);
		}
		append_point(series, now, reading->sampled_at != series->sampled_at ? reading : NULL);
		series->sampled_at = reading->sampled_at;
	}
	history->last_time = now;
	return true;
}

void opencl_history_write(const opencl_history *history, opencl_buffer *records)
{
	for (size_t i = 0; i < history->count; i++) {
		const opencl_series *series = &history->series[i];
		opencl_record_begin(records, TAG_SERIES, 0, sizeof(series->location) + series->points.size);
		opencl_buffer_append(records, &series->location, sizeof(series->location));
		opencl_buffer_append(records, series->points.data, series->points.size);
	}
}

void opencl_history_free(opencl_history *history)
{
	for (size_t i = 0; i < history->count; i++) {
		opencl_buffer_free(&history->series[i].points);
	}
	free(history->series);
	*history = (opencl_history){0};
}

bool opencl_history_next_series(opencl_bytes *records, opencl_location *location, opencl_bytes *points)
{
	opencl_record record;

	while (opencl_record_take(records, TAG_SERIES, &record)) {
		if (record.body.size >= sizeof(*location)) {
			memcpy(location, record.body.data, sizeof(*location));
			*points = (opencl_bytes){record.body.data + sizeof(*location), record.body.size - sizeof(*location)};
			return true;
		}
	}
	return false;
}

bool opencl_history_next_point(opencl_bytes *points, opencl_point *point)
{
	const double after = point->time;

	do {
		if (points->size < sizeof(*point)) {
			return false;
		}
		memcpy(point, points->data, sizeof(*point));
		*points = (opencl_bytes){points->data + sizeof(*point), points->size - sizeof(*point)};
	} while (!(point->time > after && point->time < 0x1p36));

	for (size_t id = 0, column = 0; id < OPENCL_FIGURE_COUNT; id++) {
		if (opencl_figures[id].use == OPENCL_USE_CHARTED) {
			point->figures[column] = opencl_field_check(&opencl_figures[id], point->figures[column]);
			column++;
		}
	}
	return true;
}
