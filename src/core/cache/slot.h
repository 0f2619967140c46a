/* The shared memory, and one key's slot in it. A slot may be NULL: it is then always empty, and its lease is always to
 * be had, so that each thread keeps its own results. */
#ifndef OPENCL_SLOT_H
#define OPENCL_SLOT_H

#include "src/core/base/bytes.h"

typedef struct opencl_cache opencl_cache;
typedef struct opencl_slot opencl_slot;

/* Keeps results of up to `capacity` bytes for the 256 most recently used keys. NULL where no memory can be shared. */
opencl_cache *opencl_cache_create(size_t capacity);
void opencl_cache_destroy(opencl_cache *cache);

/* A thread's own copy of a result. Starts zeroed; opencl_buffer_free() on `bytes` releases it. */
typedef struct {
	opencl_buffer bytes;
	uint64_t key;
	uint64_t version;
	bool complete;
	double started_at; /* by opencl_now() */
	double expires_at;
} opencl_result;

/* Where the key has no slot, takes over the least recently used one that nobody is renewing. */
opencl_slot *opencl_slot_find(opencl_cache *cache, uint64_t key, double now);

typedef enum {
	OPENCL_SLOT_NOTHING_NEW,
	OPENCL_SLOT_READ,
	OPENCL_SLOT_BEING_WRITTEN,
} opencl_slot_outcome;

/* Replaces `result` if the slot holds a whole one for its key that is better: later, and not less complete. */
opencl_slot_outcome opencl_slot_read(opencl_slot *slot, opencl_result *result);

/* Writes only while the lease is still the caller's. Sets the result's version. */
void opencl_slot_write(opencl_slot *slot, uint64_t lease, opencl_result *result);

/* Returns a lease, or 0 and since when a living worker has held it. */
uint64_t opencl_slot_lease(opencl_slot *slot, double seconds, double *held_since);
void opencl_slot_release(opencl_slot *slot, uint64_t lease);

/* How many holders in a row have died. */
unsigned opencl_slot_deaths(const opencl_slot *slot);

#endif
