#include "src/core/opencl/compute/parameters.h"

#include <stdlib.h>

/* A struct cannot hold a sampler or an image, so a typedef of one fails to build. */
#define MEASURING_KERNEL \
	"\n\n__kernel void php_opencl_measure(__global uint *php_opencl_size)" \
	"{ struct php_opencl_holder { %s php_opencl_value; }; *php_opencl_size = (uint) sizeof(struct php_opencl_holder); }\n"

static size_t run(const opencl_calls *calls, const opencl_build_input *input, cl_kernel kernel)
{
	const size_t one = 1;
	cl_uint size = 0;
	cl_int error = CL_SUCCESS;
	cl_command_queue queue = calls->clCreateCommandQueue(input->context, input->device, 0, &error);
	cl_mem buffer = calls->clCreateBuffer(input->context, CL_MEM_WRITE_ONLY, sizeof(size), NULL, &error);

	bool measured = queue && buffer && calls->clSetKernelArg(kernel, 0, sizeof(buffer), &buffer) == CL_SUCCESS &&
		calls->clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, &one, 0, NULL, NULL) == CL_SUCCESS &&
		calls->clEnqueueReadBuffer(queue, buffer, true, 0, sizeof(size), &size, 0, NULL, NULL) == CL_SUCCESS;

	if (buffer) {
		calls->clReleaseMemObject(buffer);
	}
	if (queue) {
		calls->clReleaseCommandQueue(queue);
	}
	return measured ? size : 0;
}

size_t opencl_measure_type(const opencl_calls *calls, const opencl_build_input *input, const char *type)
{
	cl_int error = CL_SUCCESS;
	char *addition = opencl_format(MEASURING_KERNEL, type);
	const char *sources[] = {input->source, addition};
	cl_program program = calls->clCreateProgramWithSource(input->context, 2, sources, NULL, &error);
	free(addition);
	if (!program) {
		return 0;
	}

	size_t size = 0;
	if (calls->clBuildProgram(program, 1, &input->device, input->options, NULL, NULL) == CL_SUCCESS) {
		cl_kernel kernel = calls->clCreateKernel(program, "php_opencl_measure", &error);
		if (kernel) {
			size = run(calls, input, kernel);
			calls->clReleaseKernel(kernel);
		}
	}
	calls->clReleaseProgram(program);
	return size;
}
