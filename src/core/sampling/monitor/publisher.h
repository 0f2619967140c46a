/* The monitor's side of its files. Functions that can fail return NULL, or a message to be freed. */
#ifndef OPENCL_PUBLISHER_H
#define OPENCL_PUBLISHER_H

#include "src/core/sampling/monitor/history.h"
#include "src/core/sampling/monitor/monitor.h"

/* Starts zeroed. */
typedef struct {
	const opencl_monitor_options *options;
	int lock;
	bool has_published;
	bool is_failing;
	opencl_history history;
	opencl_buffer file;
} opencl_publisher;

/* Makes the folder, and shuts out other monitors. */
char *opencl_publisher_open(opencl_publisher *publisher, const opencl_monitor_options *options);

/* Fails only the first time, where another monitor has taken over, or where the folder has gone from a read-only place:
 * in systemd's sandbox only a new start brings it back. Other trouble is logged once, and outlasted. */
char *opencl_publish(opencl_publisher *publisher, const opencl_sample *sample);

/* A monitor that was told to stop removes its files. One that failed leaves them, so that readers know that it is down.
 * The folder stays, because containers that have mounted it would not see a new one. */
void opencl_publisher_close(opencl_publisher *publisher, bool was_stopped);

#endif
