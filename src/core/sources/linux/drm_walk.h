/* Finds the graphics drivers' clients among the open files of all processes. */
#ifndef OPENCL_DRM_WALK_H
#define OPENCL_DRM_WALK_H

#include "src/core/sources/linux/fdinfo.h"
#include "src/core/gpu/gpu.h"

#include "src/core/base/settings.h"

/* A process's descriptor of a card. Until it is read, the client has at most its address. */
typedef struct {
	uint64_t pid;
	unsigned descriptor;
	bool is_read;
	opencl_drm_client client;
} opencl_held_client;

/* Reads the descriptor's fdinfo, unless that has been done. The card's driver writes it, and so this can wake the card
 * or hang with it. */
void opencl_read_held_client(const opencl_settings *settings, opencl_held_client *held);

/* Appends an opencl_held_client for each such descriptor, a process's together, and asks no driver. Unless the settings
 * ask for processes, only a complete list is of use, and the walk ends as soon as it cannot give one. `state` starts
 * empty, and lets the next walk read less. */
opencl_process_listing opencl_walk_drm_clients(
	const opencl_settings *settings, opencl_buffer *state, opencl_buffer *clients);

#endif
