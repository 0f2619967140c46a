/* OpenCL's types and numbers. They come from the project's own tables, so a build needs no OpenCL headers and knows
 * the same queries everywhere. */
#ifndef OPENCL_CL_H
#define OPENCL_CL_H

#include <stdint.h>

#ifdef _WIN32
#define CL_API_CALL __stdcall
#else
#define CL_API_CALL
#endif

typedef int32_t cl_int;
typedef uint32_t cl_uint;
typedef uint64_t cl_bitfield;
typedef void *cl_platform_id;
typedef void *cl_device_id;

/* cl_device_topology_amd, whose last three bytes AMD declares signed though a bus number reaches 255. */
typedef struct {
	cl_uint type;
	uint8_t unused[17];
	uint8_t bus;
	uint8_t device;
	uint8_t function;
} opencl_topology_amd;

#define CL_DEVICE_TYPE_ALL 0xFFFFFFFFU

enum {
#define QUERY(name, value, type, unit, defined_by) name = (value),
#include "src/core/opencl/queries/platform.def"
#include "src/core/opencl/queries/device.def"
#define TABLE(name)
#include "src/core/opencl/queries/objects.def"
#undef TABLE
#undef QUERY
#define CONSTANT(group, name, value) name = (value),
#include "src/core/opencl/queries/constants.def"
#undef CONSTANT
};

#endif
