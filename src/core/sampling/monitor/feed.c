#include "src/core/sampling/monitor/feed.h"

#include "src/core/base/process.h"

#include <stdlib.h>
#include <string.h>

/* How often a reader looks for a monitor that is not there, in seconds. */
#define SEARCH_INTERVAL 0.25

static opencl_file_fault load(opencl_feed *feed, const char *path, opencl_file_header *header, opencl_bytes *records)
{
	opencl_file_fault fault = opencl_file_load(path, OPENCL_MAX_SAMPLE_SIZE, &feed->bytes);

	if (fault.kind == OPENCL_FILE_GOOD) {
		fault.kind = opencl_file_open(opencl_buffer_bytes(&feed->bytes), header, records);
	}
	return fault;
}

static void add_processes(opencl_feed *feed)
{
	char *path = opencl_format("%s" OPENCL_PROCESSES_SUFFIX, feed->path);
	opencl_file_header header;
	opencl_bytes records;
	opencl_record record;

	feed->processes_fault = load(feed, path, &header, &records);
	while (feed->processes_fault.kind == OPENCL_FILE_GOOD &&
		opencl_record_take(&records, OPENCL_PART_PROCESSES, &record)) {
		opencl_sample_put(&feed->sample, &record);
	}
	free(path);
}

static void take_sample(opencl_feed *feed, opencl_bytes records, bool wants_processes)
{
	opencl_record record;

	opencl_sample_clear(&feed->sample);
	while (opencl_record_next(&records, &record)) {
		if (!(record.tag & (OPENCL_PART_PROCESSES | OPENCL_PART_COUNTERS))) {
			opencl_sample_put(&feed->sample, &record);
		}
	}
	feed->identity = opencl_sample_identity(&feed->sample);
	if (wants_processes) {
		add_processes(feed);
	}
}

/* Returns in how many seconds to look again. */
static double look(opencl_feed *feed, bool wants_processes)
{
	opencl_file_header header = {0};
	opencl_bytes records;

	feed->fault = load(feed, feed->path, &header, &records);
	feed->last_seen_at =
		feed->fault.kind == OPENCL_FILE_GOOD || feed->fault.kind == OPENCL_FILE_STALE ? header.published_at : 0;
	if (feed->fault.kind != OPENCL_FILE_GOOD) {
		return SEARCH_INTERVAL;
	}
	if (header.checksum != feed->checksum) {
		feed->checksum = header.checksum;
		feed->interval = header.interval;
		feed->published_at = opencl_now() - (opencl_unix_time() - header.published_at);
		take_sample(feed, records, wants_processes);
	}
	const double due_in = header.published_at + header.interval - opencl_unix_time(), soonest = header.interval / 20;
	return due_in < soonest ? soonest : due_in > header.interval ? header.interval : due_in;
}

bool opencl_feed_update(opencl_feed *feed, const char *root, const char *name, bool wants_processes)
{
	/* A process that has changed its user must not keep the list that it could read before. */
	const uint64_t rights = wants_processes ? opencl_process_rights(1) : 0;
	const uint64_t key = opencl_hash(opencl_hash(rights, root, strlen(root)), name, strlen(name));

	if (key != feed->key) {
		opencl_feed_free(feed);
		feed->key = key;
		feed->path = *name ? opencl_format("%s%s", root, name) : NULL;
	}
	if (!feed->path) {
		return false;
	}
	const double now = opencl_now();
	if (now >= feed->next_look) {
		feed->next_look = now + look(feed, wants_processes);
	}
	return feed->fault.kind == OPENCL_FILE_GOOD;
}

void opencl_feed_free(opencl_feed *feed)
{
	free(feed->path);
	opencl_sample_free(&feed->sample);
	opencl_buffer_free(&feed->bytes);
	*feed = (opencl_feed){0};
}
