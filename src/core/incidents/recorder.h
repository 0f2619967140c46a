/* The monitor's memory: it records incidents and events, and is the only writer of their files. */
#ifndef OPENCL_RECORDER_H
#define OPENCL_RECORDER_H

#include "src/core/incidents/incidents.h"

/* The caller sets the first four members, and zeroes the rest. */
typedef struct {
	const char *monitor_path;
	const char *system_root;
	const char *lasting_path; /* a like name in a folder that outlasts a reboot, for copies of both; or NULL */
	void (*log)(const char *message);

	opencl_store incidents;
	opencl_store events;
	opencl_buffer watches; /* for each item of the incidents, what need not outlive this process */
	opencl_buffer saved; /* the incidents as they were last written */
	opencl_sample shown;
	bool follows_reboot;
	bool has_new_events;
	bool has_damaged_store;
	int error; /* the errno of a write that failed, until one has succeeded */
	double next_check; /* by opencl_now() */
} opencl_recorder;

/* Takes one round of the monitor, and returns its sample with the incidents laid over it. That lasts until the next. */
const opencl_sample *opencl_recorder_update(void *recorder, const opencl_sample *sample);
void opencl_recorder_free(opencl_recorder *recorder);

#endif
