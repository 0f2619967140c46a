/* Everything that a probe learned, parsed from its records. */
#ifndef OPENCL_SNAPSHOT_H
#define OPENCL_SNAPSHOT_H

#include "src/core/base/pci.h"
#include "src/core/base/records.h"
#include "src/core/opencl/queries/queries.h"

#define OPENCL_MAX_DEVICES 512
#define OPENCL_MAX_PLATFORMS 64
#define OPENCL_MAX_DRIVERS 32
#define OPENCL_MAX_SNAPSHOT_SIZE ((size_t) 8 << 20)
#define OPENCL_ID_SIZE 64

/* A platform or a device. */
typedef struct opencl_object {
	char id[OPENCL_ID_SIZE];
	const opencl_table *table;
	const struct opencl_driver *driver;
	/* The handle is valid only in the process that asked. Elsewhere it just tells which object an answer refers to. */
	uint64_t handle;
	opencl_bytes answers;

	/* Only a device has these. */
	const struct opencl_object *platform;
	bool is_default;

	/* Only a platform has these. */
	const struct opencl_object *devices;
	size_t device_count;
} opencl_object;

/* The result of one driver's task. */
typedef struct opencl_driver {
	const char *file; /* the .icd file or the variable that names it; "" where the loader was asked for everything */
	const char *library; /* "" where `file` is */
	opencl_bytes records; /* all of its part of the snapshot, failures included */
	bool failed; /* it did not load, or it crashed, exited or hung, if only in one query */
} opencl_driver;

typedef struct {
	opencl_buffer bytes;
	bool complete; /* false while another worker's probe is still running */
	bool over_limit;
	opencl_driver *drivers;
	size_t driver_count;
	/* The platforms, those with GPUs first, and then all devices in the same order. */
	opencl_object *objects;
	size_t platform_count;
	opencl_object *devices;
	size_t device_count;
	opencl_bytes host; /* the records of the host's section */
	opencl_pci_gpu *gpus;
	size_t gpu_count;
} opencl_snapshot;

/* Parses a copy of the bytes. Whatever is malformed is left out. */
opencl_snapshot *opencl_snapshot_read(opencl_bytes bytes);
void opencl_snapshot_free(opencl_snapshot *snapshot);

/* Whether a driver timed out, if only in one query. */
bool opencl_snapshot_has_hang(const opencl_snapshot *snapshot);

/* Gives every object its id. The reader calls it. */
void opencl_snapshot_name_objects(opencl_snapshot *snapshot);

/* Returns the platform or device whose handle stands in an answer of `object`, or NULL. */
const opencl_object *opencl_snapshot_resolve(
	const opencl_snapshot *snapshot, const opencl_object *object, uint64_t handle);

/* Counts the devices that have one of the bits of `type`. */
size_t opencl_count_devices(const opencl_object *devices, size_t count, cl_bitfield type);

/* Returns the driver's bytes, or no value if it did not answer. */
opencl_bytes opencl_answer(const opencl_object *object, cl_uint query);

/* Returns a number of whatever width the driver chose, or `otherwise` if there is none. */
uint64_t opencl_answer_uint(const opencl_object *object, cl_uint query, uint64_t otherwise);

/* Returns trimmed text, which need not be valid UTF-8, or no value. */
opencl_bytes opencl_answer_text(const opencl_object *object, cl_uint query);

/* Reads the address from the Khronos, NVIDIA or AMD query, whichever the device answers. */
bool opencl_device_pci_address(const opencl_object *device, opencl_pci_address *address);

#define OPENCL_UUID_SIZE 16
#define OPENCL_UUID_TEXT_SIZE 37

/* Returns false where the device has no UUID, or one that is all zeros. */
bool opencl_device_uuid(const opencl_object *device, char out[OPENCL_UUID_TEXT_SIZE]);
void opencl_uuid_format(const char bytes[OPENCL_UUID_SIZE], char out[OPENCL_UUID_TEXT_SIZE]);

/* Writes what stands for an address in an id. Domain 0 is left out, so the id is the same under a driver that gives no
 * domain. */
#define OPENCL_SLUG_SIZE 25
void opencl_address_slug(opencl_pci_address address, char out[OPENCL_SLUG_SIZE]);

#endif
