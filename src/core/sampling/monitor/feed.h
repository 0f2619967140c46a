/* A reader's copy of what the monitor last published. */
#ifndef OPENCL_FEED_H
#define OPENCL_FEED_H

#include "src/core/sampling/monitor/file.h"
#include "src/core/gpu/sample.h"

/* Starts zeroed. */
typedef struct {
	char *path; /* NULL where none is set */
	opencl_file_fault fault;
	opencl_file_fault processes_fault; /* good also where they are not wanted */
	double last_seen_at; /* the Unix time at which a good or a stale file was written, or 0 */

	/* Of the last good file */
	double interval;
	double published_at; /* by opencl_now(); 0 before the first */
	opencl_sample sample;
	uint64_t identity; /* the sample's */

	uint64_t key;
	uint64_t checksum;
	double next_look; /* by opencl_now() */
	opencl_buffer bytes;
} opencl_feed;

/* A monitor that is stopped removes its file. So one that is there but cannot be used means that the cards should be
 * watched, and are not. */
static inline bool opencl_monitor_is_down(const opencl_feed *feed)
{
	return feed->fault.kind != OPENCL_FILE_GOOD && feed->fault.kind != OPENCL_FILE_ABSENT;
}

static inline bool opencl_monitor_is_up(const opencl_feed *feed)
{
	return feed->path && feed->fault.kind == OPENCL_FILE_GOOD;
}

/* Reads the file again if a newer one is due, and returns whether the feed's sample is current. Its path is `root` and
 * then `name`. A `name` of "" is no file. */
bool opencl_feed_update(opencl_feed *feed, const char *root, const char *name, bool wants_processes);
void opencl_feed_free(opencl_feed *feed);

#endif
