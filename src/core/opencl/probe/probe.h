/* Asks the drivers and looks at the host, once, and gives the flat bytes of a snapshot. */
#ifndef OPENCL_PROBE_H
#define OPENCL_PROBE_H

#include "src/core/cache/cache.h"

typedef struct {
	opencl_renewal *renewal;
	/* This is the last snapshot, or no value. */
	opencl_bytes previous;
	/* This is called with the snapshot once all tasks are done, and must finish the renewal. */
	void (*finish)(opencl_renewal *renewal, opencl_buffer *snapshot, void *context);
	void *context;
} opencl_probe_options;

/* Adds the probe's tasks to the renewal's runner. Returns its state, for opencl_probe_release(). */
void *opencl_probe_start(const opencl_probe_options *options);
void opencl_probe_release(void *state);

/* Returns for how many seconds a new snapshot is valid. One that is worth retrying gets 30 s, which doubles with each
 * retry that is no better. The number of retries is appended to the snapshot. */
double opencl_probe_schedule(opencl_bytes previous, bool worth_retrying, double max_age, opencl_buffer *snapshot);

#endif
