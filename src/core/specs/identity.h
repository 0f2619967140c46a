/* What identifies a GPU in the tables: the OpenCL runtime that reports it, and the parts of its name. */
#ifndef OPENCL_IDENTITY_H
#define OPENCL_IDENTITY_H

#include "src/core/specs/specs.h"
#include "src/core/specs/words.h"

typedef enum {
	OPENCL_RUNTIME_OTHER, /* usually the vendor's own driver */
	OPENCL_RUNTIME_APPLE,
	OPENCL_RUNTIME_BEIGNET,
	OPENCL_RUNTIME_MESA,
	OPENCL_RUNTIME_POCL,
} opencl_runtime;

typedef struct {
	const opencl_object *device; /* NULL where no driver serves it */
	opencl_runtime runtime;
	bool is_layered; /* the runtime sits on Vulkan or Direct3D, which report no cores and no clock */
	uint32_t pci_device_id; /* 0 where unknown */
	opencl_bytes name; /* the product's name, without what drivers put around it */
	opencl_words product; /* the words of that name */
	opencl_words details; /* the other words that the driver gives: code names, targets, versions */
} opencl_identity;

opencl_identity opencl_identity_of_device(const opencl_object *device);
opencl_identity opencl_identity_of_report(const opencl_gpu_report *report);

/* Whether the pattern is in the product's name or the details. */
bool opencl_identity_is(const opencl_identity *identity, const char *pattern);

/* A query's answer as a number or as words. They are 0 and empty where there is no answer or no device. */
uint64_t opencl_identity_number(const opencl_identity *identity, cl_uint query);
opencl_words opencl_identity_words(const opencl_identity *identity, cl_uint query);

#endif
