#include "src/core/cache/slot.h"

#ifndef _WIN32
#include "src/core/base/process.h"

#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#define SLOT_COUNT 256

/* Each slot has room for a usual result. Larger ones share a few large buffers, where one may overwrite another: its
 * sum then fails, and it is made again. This keeps the mapping small enough for a limit on address space. */
#define SMALL_CAPACITY ((size_t) 192 << 10)
#define LARGE_ROOM ((size_t) 32 << 20)

typedef struct {
	uint64_t size;
	uint64_t complete;
	double started_at;
	double expires_at;
} result_header;

struct opencl_slot {
	_Atomic uint64_t key;
	_Atomic double used_at;
	_Atomic uint64_t lease; /* the holder's pid, above the second at which it lapses; 0 when free */
	_Atomic double leased_at;
	_Atomic unsigned deaths;
	_Atomic uint64_t version; /* odd during a write, and after a writer died in one */
	uint64_t sum;
	result_header header;
	opencl_cache *cache; /* the mapping has the same address in every worker */
};

struct opencl_cache {
	size_t capacity;
	opencl_slot slots[SLOT_COUNT];
	char small[SLOT_COUNT][SMALL_CAPACITY];
	char large[LARGE_ROOM];
};

opencl_cache *opencl_cache_create(size_t capacity)
{
	opencl_cache *cache = opencl_shared_map(sizeof(*cache));

	if (cache) {
		cache->capacity = capacity;
	}
	return cache;
}

static char *bytes_of(const opencl_slot *slot, uint64_t size)
{
	opencl_cache *cache = slot->cache;
	const size_t index = (size_t) (slot - cache->slots);

	return size <= SMALL_CAPACITY ? cache->small[index]
								  : cache->large + index % (LARGE_ROOM / cache->capacity) * cache->capacity;
}

static bool has_lapsed(uint64_t lease, double now)
{
	return now >= (uint32_t) lease;
}

void opencl_cache_destroy(opencl_cache *cache)
{
	opencl_shared_unmap(cache);
}

opencl_slot *opencl_slot_find(opencl_cache *cache, uint64_t key, double now)
{
	while (cache) {
		opencl_slot *oldest = NULL;
		uint64_t oldest_key = 0;
		double oldest_use = 0;

		for (opencl_slot *slot = cache->slots; slot < cache->slots + SLOT_COUNT; slot++) {
			/* In this order, a slot that looks used also shows its new key. */
			double used_at = slot->used_at;
			uint64_t slot_key = slot->key;
			if (slot_key == key) {
				slot->cache = cache;
				slot->used_at = now;
				return slot;
			}
			/* Another worker has just claimed a slot that has a key but no time of use. */
			const bool is_being_claimed = slot_key && !used_at;
			if (!is_being_claimed && (!oldest || used_at < oldest_use) && has_lapsed(slot->lease, now)) {
				oldest = slot;
				oldest_key = slot_key;
				oldest_use = used_at;
			}
		}
		if (!oldest) {
			break;
		}
		/* Workers that race for one key pick the same slot, and all but one then find it. */
		atomic_compare_exchange_strong(&oldest->key, &oldest_key, key);
	}
	return NULL;
}

/* The sum is seeded with the key, so that what an earlier user of the slot left fails the check. */
static uint64_t sum_of(uint64_t key, const result_header *header, const char *bytes)
{
	return opencl_hash(opencl_hash(key, header, sizeof(*header)), bytes, (size_t) header->size);
}

static bool is_better(const result_header *header, const opencl_result *result)
{
	return !result->bytes.data || (header->complete >= result->complete && header->started_at >= result->started_at);
}

opencl_slot_outcome opencl_slot_read(opencl_slot *slot, opencl_result *result)
{
	const uint64_t version = slot ? slot->version : 0;
	opencl_buffer bytes = {0};

	if (version % 2) {
		return OPENCL_SLOT_BEING_WRITTEN;
	}
	if (version == 0 || version == result->version) {
		return OPENCL_SLOT_NOTHING_NEW;
	}
	const result_header header = slot->header;
	const uint64_t sum = slot->sum;
	if (header.size <= slot->cache->capacity && is_better(&header, result)) {
		opencl_buffer_append(&bytes, bytes_of(slot, header.size), (size_t) header.size);
	}
	atomic_thread_fence(memory_order_acquire);
	if (slot->version != version) {
		opencl_buffer_free(&bytes);
		return OPENCL_SLOT_BEING_WRITTEN;
	}
	result->version = version;
	if (!bytes.data || sum != sum_of(result->key, &header, bytes.data)) {
		opencl_buffer_free(&bytes);
		return OPENCL_SLOT_NOTHING_NEW;
	}
	opencl_buffer_free(&result->bytes);
	*result = (opencl_result){bytes, result->key, version, header.complete != 0, header.started_at, header.expires_at};
	return OPENCL_SLOT_READ;
}

void opencl_slot_write(opencl_slot *slot, uint64_t lease, opencl_result *result)
{
	if (!slot || slot->lease != lease || slot->key != result->key || result->bytes.size > slot->cache->capacity) {
		return;
	}
	const result_header header = {result->bytes.size, result->complete, result->started_at, result->expires_at};
	const uint64_t sum = sum_of(result->key, &header, result->bytes.data);
	/* Versions come from the clock, so that no two slots, and no two uses of one, have a version in common. */
	const uint64_t from_clock = (uint64_t) (opencl_now() * 1e9), next = slot->version + 1;
	const uint64_t odd = (from_clock > next ? from_clock : next) | 1;

	slot->version = odd;
	atomic_thread_fence(memory_order_release);
	slot->header = header;
	slot->sum = sum;
	memcpy(bytes_of(slot, header.size), result->bytes.data, result->bytes.size);
	slot->version = result->version = odd + 1;
}

uint64_t opencl_slot_lease(opencl_slot *slot, double seconds, double *held_since)
{
	const double now = opencl_now();
	const uint64_t lease = (uint64_t) getpid() << 32 | (uint32_t) (now + seconds + 1);

	if (!slot) {
		return lease;
	}
	uint64_t held = slot->lease;
	const bool holder_lives = opencl_process_start_stamp((int) (held >> 32)) != 0;
	if (!holder_lives || has_lapsed(held, now)) {
		/* This is set before the lease, so that nobody sees this lease with the last one's time. */
		slot->leased_at = now;
		if (atomic_compare_exchange_strong(&slot->lease, &held, lease)) {
			slot->deaths = held && !holder_lives ? slot->deaths + 1 : 0;
			return lease;
		}
	}
	*held_since = slot->leased_at;
	return 0;
}

unsigned opencl_slot_deaths(const opencl_slot *slot)
{
	return slot ? slot->deaths : 0;
}

void opencl_slot_release(opencl_slot *slot, uint64_t lease)
{
	if (slot) {
		atomic_compare_exchange_strong(&slot->lease, &lease, 0);
	}
}
#endif
