/* Windows's workers are not forks, so they have no memory in common. */
#include "src/core/cache/slot.h"

#ifdef _WIN32
opencl_cache *opencl_cache_create(size_t capacity)
{
	(void) capacity;
	return NULL;
}

void opencl_cache_destroy(opencl_cache *cache)
{
	(void) cache;
}

opencl_slot *opencl_slot_find(opencl_cache *cache, uint64_t key, double now)
{
	(void) cache, (void) key, (void) now;
	return NULL;
}

opencl_slot_outcome opencl_slot_read(opencl_slot *slot, opencl_result *result)
{
	(void) slot, (void) result;
	return OPENCL_SLOT_NOTHING_NEW;
}

void opencl_slot_write(opencl_slot *slot, uint64_t lease, opencl_result *result)
{
	(void) slot, (void) lease, (void) result;
}

uint64_t opencl_slot_lease(opencl_slot *slot, double seconds, double *held_since)
{
	(void) slot, (void) seconds, (void) held_since;
	return 1;
}

unsigned opencl_slot_deaths(const opencl_slot *slot)
{
	(void) slot;
	return 0;
}

void opencl_slot_release(opencl_slot *slot, uint64_t lease)
{
	(void) slot, (void) lease;
}
#endif
