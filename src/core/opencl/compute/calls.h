/* The loader's entry points that computing needs. */
#ifndef OPENCL_CALLS_H
#define OPENCL_CALLS_H

#include "src/core/opencl/queries/queries.h"

typedef void *cl_context;
typedef void *cl_command_queue;
typedef void *cl_mem;
typedef void *cl_program;
typedef void *cl_kernel;
typedef void *cl_sampler;
typedef void *cl_event;

typedef struct {
	cl_uint image_channel_order;
	cl_uint image_channel_data_type;
} cl_image_format;

typedef cl_int(CL_API_CALL *opencl_object_call)(void *object);
typedef cl_int(CL_API_CALL *opencl_info_call)(void *object, cl_uint name, size_t room, void *out, size_t *size);
typedef cl_int(CL_API_CALL *opencl_device_info_call)(
	void *object, cl_device_id device, cl_uint name, size_t room, void *out, size_t *size);

/* Callbacks are never given, so they are declared as plain pointers. */
typedef struct {
	cl_context(CL_API_CALL *clCreateContext)(const intptr_t *properties, cl_uint count, const cl_device_id *devices,
		void *callback, void *user_data, cl_int *error);
	cl_command_queue(CL_API_CALL *clCreateCommandQueue)(
		cl_context context, cl_device_id device, cl_bitfield properties, cl_int *error);
	cl_mem(CL_API_CALL *clCreateBuffer)(cl_context context, cl_bitfield flags, size_t size, void *host, cl_int *error);
	cl_sampler(CL_API_CALL *clCreateSampler)(
		cl_context context, cl_uint normalized_coords, cl_uint addressing_mode, cl_uint filter_mode, cl_int *error);
	cl_program(CL_API_CALL *clCreateProgramWithSource)(
		cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *error);
	cl_kernel(CL_API_CALL *clCreateKernel)(cl_program program, const char *name, cl_int *error);

	cl_int(CL_API_CALL *clBuildProgram)(cl_program program, cl_uint count, const cl_device_id *devices,
		const char *options, void *callback, void *user_data);
	cl_int(CL_API_CALL *clSetKernelArg)(cl_kernel kernel, cl_uint index, size_t size, const void *value);
	cl_int(CL_API_CALL *clEnqueueWriteBuffer)(cl_command_queue queue, cl_mem buffer, cl_uint blocking, size_t offset,
		size_t size, const void *data, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
	cl_int(CL_API_CALL *clEnqueueReadBuffer)(cl_command_queue queue, cl_mem buffer, cl_uint blocking, size_t offset,
		size_t size, void *data, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
	cl_int(CL_API_CALL *clEnqueueNDRangeKernel)(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
		const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list,
		cl_event *event);
	cl_int(CL_API_CALL *clWaitForEvents)(cl_uint count, const cl_event *events);
	opencl_object_call clFlush;
	opencl_object_call clFinish;

	opencl_object_call clReleaseContext;
	opencl_object_call clReleaseCommandQueue;
	opencl_object_call clReleaseMemObject;
	opencl_object_call clReleaseProgram;
	opencl_object_call clReleaseKernel;
	opencl_object_call clReleaseSampler;
	opencl_object_call clReleaseEvent;

	opencl_info_call clGetContextInfo;
	opencl_info_call clGetCommandQueueInfo;
	opencl_info_call clGetMemObjectInfo;
	opencl_info_call clGetProgramInfo;
	opencl_info_call clGetKernelInfo;
	opencl_info_call clGetSamplerInfo;
	opencl_info_call clGetEventInfo;
	opencl_info_call clGetEventProfilingInfo;
	opencl_device_info_call clGetProgramBuildInfo;
	opencl_device_info_call clGetKernelWorkGroupInfo;
	cl_int(CL_API_CALL *clGetKernelArgInfo)(
		cl_kernel kernel, cl_uint index, cl_uint name, size_t room, void *out, size_t *size);
	cl_int(CL_API_CALL *clGetSupportedImageFormats)(cl_context context, cl_bitfield flags, cl_uint image_type,
		cl_uint room, cl_image_format *formats, cl_uint *count);
} opencl_calls;

/* Returns NULL, or the name of an entry point that the loader lacks. */
const char *opencl_calls_load(opencl_calls *calls, void *loader);

#endif
