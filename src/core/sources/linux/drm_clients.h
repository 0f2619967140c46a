/* The processes on a card and what they use of it, from /proc/PID/fdinfo. /proc is walked once in a round. */
#ifndef OPENCL_DRM_CLIENTS_H
#define OPENCL_DRM_CLIENTS_H

#include "src/core/sources/linux/fdinfo.h"
#include "src/core/sources/source.h"

/* What some clients use of a card. Each number is NAN where their driver does not tell. */
typedef struct {
	double memory_used;
	double loads[OPENCL_ENGINE_COUNT];
	double busiest_load;
} opencl_drm_usage;

/* The usage of all of the card's clients. All is NAN unless every process on the machine can be seen. */
opencl_drm_usage opencl_read_drm_usage(opencl_readout *readout);

/* A source's `read_processes`. */
opencl_process_listing opencl_read_drm_processes(opencl_readout *readout);

#endif
