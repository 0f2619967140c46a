#include "src/core/opencl/compute/calls.h"
#include "src/core/base/system.h"

#include <string.h>

static const struct {
	const char *name;
	size_t offset;
} entry_points[] = {
	{"clCreateContext", offsetof(opencl_calls, clCreateContext)},
	{"clCreateCommandQueue", offsetof(opencl_calls, clCreateCommandQueue)},
	{"clCreateBuffer", offsetof(opencl_calls, clCreateBuffer)},
	{"clCreateSampler", offsetof(opencl_calls, clCreateSampler)},
	{"clCreateProgramWithSource", offsetof(opencl_calls, clCreateProgramWithSource)},
	{"clCreateKernel", offsetof(opencl_calls, clCreateKernel)},
	{"clBuildProgram", offsetof(opencl_calls, clBuildProgram)},
	{"clSetKernelArg", offsetof(opencl_calls, clSetKernelArg)},
	{"clEnqueueWriteBuffer", offsetof(opencl_calls, clEnqueueWriteBuffer)},
	{"clEnqueueReadBuffer", offsetof(opencl_calls, clEnqueueReadBuffer)},
	{"clEnqueueNDRangeKernel", offsetof(opencl_calls, clEnqueueNDRangeKernel)},
	{"clWaitForEvents", offsetof(opencl_calls, clWaitForEvents)},
	{"clFlush", offsetof(opencl_calls, clFlush)},
	{"clFinish", offsetof(opencl_calls, clFinish)},
	{"clReleaseContext", offsetof(opencl_calls, clReleaseContext)},
	{"clReleaseCommandQueue", offsetof(opencl_calls, clReleaseCommandQueue)},
	{"clReleaseMemObject", offsetof(opencl_calls, clReleaseMemObject)},
	{"clReleaseProgram", offsetof(opencl_calls, clReleaseProgram)},
	{"clReleaseKernel", offsetof(opencl_calls, clReleaseKernel)},
	{"clReleaseSampler", offsetof(opencl_calls, clReleaseSampler)},
	{"clReleaseEvent", offsetof(opencl_calls, clReleaseEvent)},
	{"clGetContextInfo", offsetof(opencl_calls, clGetContextInfo)},
	{"clGetCommandQueueInfo", offsetof(opencl_calls, clGetCommandQueueInfo)},
	{"clGetMemObjectInfo", offsetof(opencl_calls, clGetMemObjectInfo)},
	{"clGetProgramInfo", offsetof(opencl_calls, clGetProgramInfo)},
	{"clGetKernelInfo", offsetof(opencl_calls, clGetKernelInfo)},
	{"clGetSamplerInfo", offsetof(opencl_calls, clGetSamplerInfo)},
	{"clGetEventInfo", offsetof(opencl_calls, clGetEventInfo)},
	{"clGetEventProfilingInfo", offsetof(opencl_calls, clGetEventProfilingInfo)},
	{"clGetProgramBuildInfo", offsetof(opencl_calls, clGetProgramBuildInfo)},
	{"clGetKernelWorkGroupInfo", offsetof(opencl_calls, clGetKernelWorkGroupInfo)},
	{"clGetKernelArgInfo", offsetof(opencl_calls, clGetKernelArgInfo)},
	{"clGetSupportedImageFormats", offsetof(opencl_calls, clGetSupportedImageFormats)},
};

_Static_assert(OPENCL_COUNT(entry_points) * sizeof(void *) == sizeof(opencl_calls), "every call has a row");

const char *opencl_calls_load(opencl_calls *calls, void *loader)
{
	for (size_t i = 0; i < OPENCL_COUNT(entry_points); i++) {
		void *symbol = opencl_library_symbol(loader, entry_points[i].name);
		if (!symbol) {
			return entry_points[i].name;
		}
		memcpy((char *) calls + entry_points[i].offset, &symbol, sizeof(symbol));
	}
	return NULL;
}
