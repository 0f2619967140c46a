/* The extension's settings, as the core sees them. */
#ifndef OPENCL_SETTINGS_H
#define OPENCL_SETTINGS_H

#include "src/core/base/base.h"

typedef enum {
	OPENCL_SERVER_NONE, /* the command line */
	OPENCL_SERVER_FPM,
	OPENCL_SERVER_APACHE,
	OPENCL_SERVER_OTHER,
} opencl_server;

/* A new pointer here needs a line in opencl_settings_copy(). */
typedef struct {
	const char *library; /* "" for the system's loader */
	const char *system_root;
	bool isolate; /* never true without OPENCL_CAN_ISOLATE */
	bool processes;
	double timeout;
	double max_age;
	double status_max_age;
	double status_span;
	opencl_server server;
	char **environment; /* the variables that drivers see */
	uint64_t environment_hash;
} opencl_settings;

/* Makes a deep copy for a child. PHP may keep the strings in opcache's shared memory, which a child unmaps. */
opencl_settings opencl_settings_copy(const opencl_settings *settings);
void opencl_settings_free(opencl_settings *copy);

/* Returns a key that is equal for processes that may share a probe. It covers their credentials, their environment and
 * these settings. */
uint64_t opencl_settings_key(const opencl_settings *settings);

#endif
