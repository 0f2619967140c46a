/* The charted figures of the last minutes, which the monitor keeps and publishes. */
#ifndef OPENCL_HISTORY_H
#define OPENCL_HISTORY_H

#include "src/core/gpu/sample.h"

#define OPENCL_HISTORY_SECONDS 900
#define OPENCL_MAX_HISTORY_SIZE ((size_t) 64 << 20)

/* clang-format off */
enum {
	OPENCL_CHARTED_COUNT = 0
#define FIGURE(id, key, unit, least, most, use, ...) +(OPENCL_USE_##use == OPENCL_USE_CHARTED) /* NOLINT(bugprone-macro-parentheses) */
#include "src/core/gpu/figures.def"
#undef FIGURE
};
/* clang-format on */

/* The charted figures in the order of their table, NAN in a gap. */
typedef struct {
	double time; /* Unix time */
	double figures[OPENCL_CHARTED_COUNT];
} opencl_point;

typedef struct {
	opencl_location location;
	opencl_buffer points; /* from the oldest to the newest */
	double sampled_at; /* of the last reading that was charted */
} opencl_series;

/* Starts zeroed. */
typedef struct {
	opencl_series *series; /* one for each card of the last sample, in its order */
	size_t count;
	double last_time;
} opencl_history;

/* Adds a point for each card, unless the last was too recent. Returns whether it did. */
bool opencl_history_add(opencl_history *history, const opencl_sample *sample, double interval);
void opencl_history_write(const opencl_history *history, opencl_buffer *records);
void opencl_history_free(opencl_history *history);

/* These two are safe on any bytes. The first takes a card's points off the front of `records`. */
bool opencl_history_next_series(opencl_bytes *records, opencl_location *location, opencl_bytes *points);

/* Takes the next point that is later than `point`, which the caller first sets to the time from which on it wants them.
 */
bool opencl_history_next_point(opencl_bytes *points, opencl_point *point);

#endif
