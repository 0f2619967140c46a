#include "src/core/opencl/compute/parameters.h"

#include <stdlib.h>
#include <string.h>

/* clGetKernelArgInfo() is no part of the PHP API, so its numbers are in no table. */
enum {
	ARG_ADDRESS_QUALIFIER = 0x1196,
	ARG_ACCESS_QUALIFIER = 0x1197,
	ARG_TYPE_NAME = 0x1198,
	ARG_TYPE_QUALIFIER = 0x1199,
	ARG_NAME = 0x119A,
	ARG_ADDRESS_LOCAL = 0x119C,
	ARG_ADDRESS_PRIVATE = 0x119E,
	ARG_ACCESS_NONE = 0x11A3,
	ARG_TYPE_PIPE = 1 << 3,
};

typedef struct {
	const char *text;
	size_t factor;
} type_part;

static const type_part scalars[] = {{"char", 1}, {"uchar", 1}, {"short", 2}, {"ushort", 2}, {"half", 2}, {"int", 4},
	{"uint", 4}, {"float", 4}, {"long", 8}, {"ulong", 8}, {"double", 8}};

/* A vector of three elements is as large as one of four. */
static const type_part widths[] = {{"", 1}, {"2", 2}, {"3", 4}, {"4", 4}, {"8", 8}, {"16", 16}};

static size_t factor_of(const type_part *parts, size_t count, opencl_bytes text)
{
	for (size_t i = 0; i < count; i++) {
		if (opencl_bytes_equal(text, opencl_string_bytes(parts[i].text))) {
			return parts[i].factor;
		}
	}
	return 0;
}

static size_t built_in_size(const char *type)
{
	size_t letters = strcspn(type, "0123456789");

	return factor_of(scalars, OPENCL_COUNT(scalars), (opencl_bytes){type, letters}) *
		factor_of(widths, OPENCL_COUNT(widths), opencl_string_bytes(type + letters));
}

static opencl_parameter_kind kind_of(const char *type, cl_uint address, cl_uint access, cl_bitfield qualifiers)
{
	if (strcmp(type, "sampler_t") == 0) {
		return OPENCL_PARAMETER_SAMPLER;
	}
	/* Only an image has an access qualifier, whatever a typedef calls it. */
	bool is_image = access != ARG_ACCESS_NONE && !strchr(type, '*');
	if (is_image || (qualifiers & ARG_TYPE_PIPE) || strcmp(type, "queue_t") == 0) {
		return OPENCL_PARAMETER_UNSUPPORTED;
	}
	if (address == ARG_ADDRESS_PRIVATE) {
		return OPENCL_PARAMETER_VALUE;
	}
	return address == ARG_ADDRESS_LOCAL ? OPENCL_PARAMETER_LOCAL : OPENCL_PARAMETER_BUFFER;
}

static cl_int ask_text(const opencl_calls *calls, cl_kernel kernel, cl_uint index, cl_uint name, char *out, size_t room)
{
	size_t size = 0;
	cl_int error = calls->clGetKernelArgInfo(kernel, index, name, 0, NULL, &size);
	if (error != CL_SUCCESS) {
		return error;
	}

	char *text = opencl_alloc(size + 1, 1);
	error = calls->clGetKernelArgInfo(kernel, index, name, size, text, NULL);
	opencl_text_copy(out, room, opencl_text((opencl_bytes){text, size}));
	free(text);
	return error;
}

cl_int opencl_parameter_describe(
	const opencl_calls *calls, cl_kernel kernel, cl_uint index, opencl_parameter *parameter)
{
	cl_uint address = 0;
	cl_uint access = 0;
	cl_bitfield qualifiers = 0;

	cl_int error = calls->clGetKernelArgInfo(kernel, index, ARG_ADDRESS_QUALIFIER, sizeof(address), &address, NULL);
	if (error == CL_SUCCESS) {
		error = calls->clGetKernelArgInfo(kernel, index, ARG_ACCESS_QUALIFIER, sizeof(access), &access, NULL);
	}
	if (error == CL_SUCCESS) {
		error = calls->clGetKernelArgInfo(kernel, index, ARG_TYPE_QUALIFIER, sizeof(qualifiers), &qualifiers, NULL);
	}
	if (error == CL_SUCCESS) {
		error = ask_text(calls, kernel, index, ARG_TYPE_NAME, parameter->type, sizeof(parameter->type));
	}
	if (error == CL_SUCCESS) {
		error = ask_text(calls, kernel, index, ARG_NAME, parameter->name, sizeof(parameter->name));
	}
	if (error == CL_SUCCESS) {
		parameter->kind = kind_of(parameter->type, address, access, qualifiers);
		parameter->size = built_in_size(parameter->type);
	}
	return error;
}
