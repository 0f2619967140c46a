/* The monitor's side of its files. Functions that can fail return NULL, or a message to be freed. */
#ifndef OPENCL_PUBLISHER_H
#define OPENCL_PUBLISHER_H

#include "src/core/sampling/monitor/history.h"
#include "src/core/sampling/monitor/monitor.h"

/* Starts zeroed. */
typedef struct {
	const opencl_monitor_options *options;
	int lock;
	opencl_history history;
	opencl_buffer file;
} opencl_publisher;

/* Makes the folder, and shuts out other monitors. */
char *opencl_publisher_open(opencl_publisher *publisher, const opencl_monitor_options *options);
char *opencl_publish(opencl_publisher *publisher, const opencl_sample *sample);

/* Removes the files. The folder stays, because containers that have mounted it would not see a new one. */
void opencl_publisher_close(opencl_publisher *publisher);

#endif
