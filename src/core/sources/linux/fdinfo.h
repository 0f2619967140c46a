/* What the kernel's graphics drivers write to /proc/PID/fdinfo, as Linux's drm-usage-stats.rst describes it. */
#ifndef OPENCL_FDINFO_H
#define OPENCL_FDINFO_H

#include "src/core/base/bytes.h"
#include "src/core/base/pci.h"

typedef enum {
	OPENCL_ENGINE_RENDER,
	OPENCL_ENGINE_COMPUTE,
	OPENCL_ENGINE_COPY,
	OPENCL_ENGINE_VIDEO, /* Intel's, which both encodes and decodes */
	OPENCL_ENGINE_ENCODE,
	OPENCL_ENGINE_DECODE,
	OPENCL_ENGINE_JPEG,
	OPENCL_ENGINE_ENHANCE,
	OPENCL_ENGINE_COUNT,
} opencl_engine;

/* One opening of a card. Several descriptors and processes can share it. Numbers are NAN where the driver has none. */
typedef struct {
	opencl_pci_address address;
	double id;
	double card_memory;
	double system_memory;
	/* Counters in one unit. An engine's load is how much its own grew, as a share of how much `elapsed` did. */
	double busy[OPENCL_ENGINE_COUNT];
	double elapsed;
} opencl_drm_client;

/* False unless the text names a PCI card. `now` is the time of the reading in seconds. Safe on any bytes. */
bool opencl_parse_drm_client(opencl_bytes text, double now, opencl_drm_client *client);

#endif
