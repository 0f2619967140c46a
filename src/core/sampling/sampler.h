/* The scheduler for a request that has no monitor to read: one round, after a discovery where that is due. */
#ifndef OPENCL_SAMPLER_H
#define OPENCL_SAMPLER_H

#include "src/core/cache/cache.h"
#include "src/core/opencl/snapshot/snapshot.h"

typedef struct {
	/* The bus is looked at again unless that was last done after this time, by opencl_now(). */
	double discover_after;
	/* A current snapshot, which may know of cards that the sources no longer find, or cannot list. Or NULL. */
	const opencl_snapshot *snapshot;
} opencl_sampler_options;

/* Adds the sample's tasks to the renewal's runner. Returns its state, for opencl_sampler_release(). */
void *opencl_sampler_start(opencl_renewal *renewal, const opencl_sampler_options *options);
void opencl_sampler_release(void *state);

#endif
