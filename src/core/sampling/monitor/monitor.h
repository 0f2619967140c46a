/* The one process that keeps the sources open, and publishes what they read for every PHP process of the host. */
#ifndef OPENCL_MONITOR_H
#define OPENCL_MONITOR_H

#include "src/core/base/settings.h"
#include "src/core/gpu/sample.h"

typedef struct {
	const char *path;
	bool is_configured; /* opencl.monitor names the path, so whatever is there may be replaced */
	double interval;
	bool processes;
	int64_t group; /* that may read the processes, or -1 for the monitor's own */
	void (*log)(const char *message); /* for trouble that the monitor outlasts */
	/* This may be NULL. It is called once a round, and returns the sample to publish. */
	const opencl_sample *(*before_publish)(void *context, const opencl_sample *sample);
	void *context;
} opencl_monitor_options;

/* Takes a group's name or number. */
bool opencl_find_group(const char *name, int64_t *id);

/* Runs until SIGTERM, SIGINT or SIGHUP, and leaves no sample and no child. Returns NULL, or a message to be freed that
 * says why it could not start or go on. */
char *opencl_run_monitor(const opencl_settings *settings, const opencl_monitor_options *options);

#endif
