/* Queries of the objects that computing makes. Unlike a device's, they go to the driver each time. */
#ifndef OPENCL_LIVE_OBJECT_H
#define OPENCL_LIVE_OBJECT_H

#include "src/core/opencl/compute/calls.h"

/* An object made by computing, with the table of its queries: OPENCL_TABLE_CONTEXT or a later one. */
typedef struct {
	const opencl_calls *calls;
	opencl_table_id table;
	void *handle;
	cl_device_id device; /* for the build and work-group tables */
} opencl_live_object;

/* This is the opencl_getter for an opencl_live_object. */
cl_int opencl_live_object_get(const void *object, cl_uint value, size_t room, void *out, size_t *size);

/* Replaces the bytes of `answer`, and returns OpenCL's error code. The query must be in the object's table. */
cl_int opencl_live_object_ask(const opencl_live_object *object, cl_uint query, opencl_buffer *answer);

/* Returns a number of whatever width the driver chose, or `otherwise` if there is none. */
uint64_t opencl_live_object_uint(const opencl_live_object *object, cl_uint query, uint64_t otherwise);

#endif
