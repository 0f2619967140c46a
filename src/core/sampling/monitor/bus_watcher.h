/* The child that tells the monitor of cards that come and go. */
#ifndef OPENCL_BUS_WATCHER_H
#define OPENCL_BUS_WATCHER_H

#include "src/core/sampling/monitor/backoff.h"
#include "src/core/runner/runner.h"
#include "src/core/gpu/sample.h"

/* Starts zeroed but for the first two. What it finds goes into `sample` while the runner waits. */
typedef struct {
	opencl_runner *runner;
	opencl_sample *sample;

	unsigned gainers; /* a bit for each source that has gained a card; the caller clears them */
	opencl_task task;
	opencl_backoff backoff;
	int start_error; /* the errno of a child that could not be started, or 0 */
	bool is_running;
	opencl_sample found;
	opencl_sample found_before;
	opencl_buffer arrivals; /* the locations of cards that came after the first look, and that may be lost ones */
} opencl_bus_watcher;

/* Starts the child if that is due, and forgets lost cards that have returned at another address. */
void opencl_bus_watcher_tend(opencl_bus_watcher *watcher);

/* Call this after the runner is destroyed. */
void opencl_bus_watcher_free(opencl_bus_watcher *watcher);

#endif
