/* All cards at one moment, and the records in which they travel. */
#ifndef OPENCL_SAMPLE_H
#define OPENCL_SAMPLE_H

#include "src/core/base/records.h"
#include "src/core/gpu/gpu.h"

#define OPENCL_MAX_GPUS 1024
#define OPENCL_MAX_PARTITIONS 256
#define OPENCL_MAX_PROCESSES 16384
#define OPENCL_MAX_SAMPLE_SIZE ((size_t) 16 << 20)

/* How a source fared as a whole. */
typedef struct {
	uint32_t reason; /* an opencl_reason: why it did not start */
	uint32_t hides_cards; /* it counts cards whose addresses it could not tell */
	double seconds; /* that its last round took */
	double rests_until; /* it hung while it started, and is not started again before then */
	double search_rests_until; /* it hung or had no card, and is not searched for more before then */
} opencl_source_status;

/* Times are by opencl_now(). */
typedef struct {
	double discovered_at; /* when the bus was last looked at, or 0 */
	int32_t start_error; /* the errno of a child that could not be started, or 0 */
	uint32_t discovery_failed; /* so cards may be missing */
	uint64_t has_damaged_store; /* a file of incidents or events is damaged, or was set aside as such */
	double facts_retry_at; /* where some card's facts could not be read: when to try again; or 0 */
	double probe_seconds; /* that the monitor's probe took, or 0 where it has had none or a driver hung */
	opencl_source_status sources[OPENCL_SOURCE_COUNT];
} opencl_sample_summary;

/* Starts zeroed. */
typedef struct {
	opencl_sample_summary summary;
	opencl_gpu *gpus; /* in the order of their locations */
	size_t count;
	size_t capacity;
} opencl_sample;

static inline bool opencl_sample_has_seen_bus(const opencl_sample *sample)
{
	return sample->summary.discovered_at > 0 && !sample->summary.discovery_failed;
}

/* NULL where there is none. The pointer is good until a card is added or removed. */
opencl_gpu *opencl_sample_find(const opencl_sample *sample, const opencl_location *location);

/* Finds the card, or adds one of which nothing is known. NULL past the limit. */
opencl_gpu *opencl_sample_add(opencl_sample *sample, const opencl_location *location);
void opencl_sample_remove(opencl_sample *sample, opencl_gpu *gpu);

/* Removes all cards, and keeps the room for them. */
void opencl_sample_clear(opencl_sample *sample);
void opencl_sample_free(opencl_sample *sample);

/* Returns false for a source that has nothing to read here. Otherwise `failure` is why it did not give all that it
 * should, or OPENCL_REASON_NONE. */
bool opencl_sample_uses_source(const opencl_sample *sample, opencl_source_id source, opencl_reason *failure);

/* Makes `out` a copy of the monitor's sample, with the figures that a later one has for the cards that it reads. */
void opencl_sample_merge(opencl_sample *out, const opencl_sample *monitored, const opencl_sample *later);

/* Changes with the cards, their facts and their reasons, but not with their figures. */
uint64_t opencl_sample_identity(const opencl_sample *sample);

/* The parts of a card, as bits. Each is also the tag of a record whose body is a location and then that part. */
enum {
	OPENCL_PART_FACTS = 1 << 0, /* adds the card where it is new */
	OPENCL_PART_PARTITIONS = 1 << 1,
	OPENCL_PART_READING = 1 << 2, /* number: its reason */
	OPENCL_PART_COUNTERS = 1 << 3,
	OPENCL_PART_PROCESSES = 1 << 4, /* number: an opencl_process_listing */
	OPENCL_ALL_PARTS = (1 << 5) - 1,

	OPENCL_TAG_SUMMARY = 1 << 5, /* body: an opencl_sample_summary. It comes first. */
	OPENCL_FIRST_FREE_TAG,
};

void opencl_gpu_write(const opencl_gpu *gpu, unsigned parts, opencl_buffer *records);
void opencl_sample_write(const opencl_sample *sample, unsigned parts, opencl_buffer *records);

/* Puts a record into the sample, and returns the card that it was about, if any. Both are safe on any bytes. */
opencl_gpu *opencl_sample_put(opencl_sample *sample, const opencl_record *record);
void opencl_sample_read(opencl_sample *sample, opencl_bytes records);

/* Reads only the summary, which is zeroed where there is none. */
opencl_sample_summary opencl_sample_peek(opencl_bytes records);

#endif
