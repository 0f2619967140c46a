#include "src/core/opencl/compute/live_object.h"

cl_int opencl_live_object_get(const void *object, cl_uint value, size_t room, void *out, size_t *size)
{
	const opencl_live_object *asked = object;
	const opencl_calls *calls = asked->calls;

	switch (asked->table) {
		case OPENCL_TABLE_CONTEXT:
			return calls->clGetContextInfo(asked->handle, value, room, out, size);
		case OPENCL_TABLE_COMMAND_QUEUE:
			return calls->clGetCommandQueueInfo(asked->handle, value, room, out, size);
		case OPENCL_TABLE_MEM:
			return calls->clGetMemObjectInfo(asked->handle, value, room, out, size);
		case OPENCL_TABLE_PROGRAM:
			return calls->clGetProgramInfo(asked->handle, value, room, out, size);
		case OPENCL_TABLE_PROGRAM_BUILD:
			return calls->clGetProgramBuildInfo(asked->handle, asked->device, value, room, out, size);
		case OPENCL_TABLE_KERNEL:
			return calls->clGetKernelInfo(asked->handle, value, room, out, size);
		case OPENCL_TABLE_KERNEL_WORK_GROUP:
			return calls->clGetKernelWorkGroupInfo(asked->handle, asked->device, value, room, out, size);
		case OPENCL_TABLE_SAMPLER:
			return calls->clGetSamplerInfo(asked->handle, value, room, out, size);
		case OPENCL_TABLE_EVENT:
			return calls->clGetEventInfo(asked->handle, value, room, out, size);
		case OPENCL_TABLE_EVENT_PROFILING:
			return calls->clGetEventProfilingInfo(asked->handle, value, room, out, size);
		default:
			return CL_INVALID_VALUE;
	}
}

cl_int opencl_live_object_ask(const opencl_live_object *object, cl_uint query, opencl_buffer *answer)
{
	const opencl_query *row = opencl_query_find(&opencl_tables[object->table], query);

	return opencl_query_ask(row, opencl_live_object_get, object, answer);
}

uint64_t opencl_live_object_uint(const opencl_live_object *object, cl_uint query, uint64_t otherwise)
{
	opencl_buffer answer = {0};
	uint64_t value = 0;
	bool answered = opencl_live_object_ask(object, query, &answer) == CL_SUCCESS &&
		opencl_bytes_uint(opencl_buffer_bytes(&answer), &value);

	opencl_buffer_free(&answer);
	return answered ? value : otherwise;
}
