/* The records of a snapshot. It is a run of sections, one for each driver and one for the host. */
#ifndef OPENCL_FORMAT_H
#define OPENCL_FORMAT_H

#include "src/core/base/pci.h"

enum {
	/* Starts a driver's section. Body: its file and its library, each ending in a NUL. */
	OPENCL_TAG_DRIVER = 1,
	OPENCL_TAG_LIBRARY_IDENTITY, /* body: the same bytes for the same file, however it was named */
	OPENCL_TAG_LOAD_ERROR, /* number: an opencl_load_stage; body: the reason */
	OPENCL_TAG_FAILURE, /* body: an opencl_failure; also in the host's section */
	OPENCL_TAG_PLATFORM, /* body: its handle */
	OPENCL_TAG_DEVICE, /* body: its handle; it belongs to the last platform */
	OPENCL_TAG_DEFAULT, /* the current device is its platform's default */
	OPENCL_TAG_ANSWER, /* number: the query; body: the driver's bytes */
	OPENCL_TAG_OBJECT_END, /* an object without it was cut short, and does not count */

	/* Starts the host's section. Body: an opencl_host. */
	OPENCL_TAG_HOST,
	OPENCL_TAG_USER, /* body: the name */
	OPENCL_TAG_GPU, /* body: an opencl_pci_gpu */
	OPENCL_TAG_NODE, /* body: an opencl_node */
	OPENCL_TAG_VENDORS, /* number: an errno, or 0; body: where drivers were looked for */
	OPENCL_TAG_NVIDIA_LIBRARY, /* it loads, though no .icd file names it */
	OPENCL_TAG_WSL, /* Windows lends its GPUs through /dev/dxg */
	OPENCL_TAG_POCL_CACHE, /* body: the folder that PoCL is given and cannot write */

	/* These may stand in any section. */
	OPENCL_TAG_OVER_LIMIT,
	OPENCL_TAG_COMPLETE,
	OPENCL_TAG_CARRIED_OVER, /* all before it is an earlier snapshot's */
	OPENCL_TAG_RETRIES, /* number: how many snapshots in a row before this one were worth retrying */
};

typedef enum {
	OPENCL_LOAD_LOADER,
	OPENCL_LOAD_ICD_FILE,
	OPENCL_LOAD_ICD_PERMISSION,
	OPENCL_LOAD_LIBRARY,
} opencl_load_stage;

typedef struct {
	uint32_t server; /* an opencl_server */
	uint32_t user_id;
	uint32_t rusticl_is_enabled;
	uint32_t names_its_loader; /* opencl.library is set */
	double timeout;
} opencl_host;

/* A device file that a GPU needs and that this user cannot open. */
typedef struct {
	char path[48];
	int32_t error;
	uint32_t vendor_id; /* 0 for a GPU that is not on the PCI bus */
	uint32_t group_id;
	uint32_t mode;
	char group[64]; /* "" where the number has no name */
} opencl_node;

#define OPENCL_NVIDIA_LIBRARY "libnvidia-opencl.so.1"

/* Numbers the step in which a query is asked. Devices count from 1, and 0 stands for the platform itself. */
#define OPENCL_QUERY_STEP(platform, device, query) ((uint64_t) (platform) << 48 | (uint64_t) (device) << 32 | (query))

/* These replace the query's number in the steps that list the default and the custom devices. */
enum {
	OPENCL_STEP_DEFAULT_DEVICE = 1,
	OPENCL_STEP_CUSTOM_DEVICES,
};

#endif
