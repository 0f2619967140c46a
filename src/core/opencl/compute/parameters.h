/* Describes a kernel's parameters. A driver dereferences whatever bytes it gets for a pointer, so arguments are checked
 * against this first. */
#ifndef OPENCL_PARAMETERS_H
#define OPENCL_PARAMETERS_H

#include "src/core/opencl/compute/calls.h"

typedef enum {
	OPENCL_PARAMETER_UNKNOWN, /* the program has no argument info, as before OpenCL 1.2 */
	OPENCL_PARAMETER_VALUE,
	OPENCL_PARAMETER_BUFFER,
	OPENCL_PARAMETER_LOCAL,
	OPENCL_PARAMETER_SAMPLER,
	OPENCL_PARAMETER_UNSUPPORTED, /* an image, a pipe or a device queue */
} opencl_parameter_kind;

typedef struct {
	opencl_parameter_kind kind;
	size_t size; /* of a value of a built-in type, else 0 */
	char type[256];
	char name[64];
} opencl_parameter;

/* The program must have been built with -cl-kernel-arg-info. Returns OpenCL's error code. */
cl_int opencl_parameter_describe(
	const opencl_calls *calls, cl_kernel kernel, cl_uint index, opencl_parameter *parameter);

/* All that is needed to build a program again. */
typedef struct {
	cl_context context;
	cl_device_id device;
	const char *source;
	const char *options;
} opencl_build_input;

/* Returns the size of a program's struct or typedef, or 0 if it is not plain data. No query tells this and not every
 * driver checks it, so the source is built again with a kernel that reports it. */
size_t opencl_measure_type(const opencl_calls *calls, const opencl_build_input *input, const char *type);

#endif
