#include "src/api/compute/binaries.h"

static zend_result read_binaries(zval *result, const opencl_live_object *program, const size_t *sizes, size_t count)
{
	char **binaries = ecalloc(count, sizeof(char *));
	bool has_any = false;

	for (size_t i = 0; i < count; i++) {
		binaries[i] = ecalloc(sizes[i], 1);
		has_any = has_any || sizes[i] > 0;
	}
	cl_int error = has_any
		? opencl_live_object_get(program, CL_PROGRAM_BINARIES, count * sizeof(char *), binaries, NULL)
		: CL_SUCCESS;

	if (error == CL_SUCCESS) {
		array_init(result);
		for (size_t i = 0; i < count; i++) {
			add_next_index_stringl(result, binaries[i], sizes[i]);
		}
	}
	for (size_t i = 0; i < count; i++) {
		efree(binaries[i]);
	}
	efree(binaries);
	return error == CL_SUCCESS ? SUCCESS : FAILURE;
}

zend_result php_opencl_program_binaries(zval *result, const opencl_live_object *program)
{
	opencl_buffer sizes = {0};
	zend_result answered = opencl_live_object_ask(program, CL_PROGRAM_BINARY_SIZES, &sizes) == CL_SUCCESS
		? read_binaries(result, program, (const size_t *) sizes.data, sizes.size / sizeof(size_t))
		: FAILURE;

	opencl_buffer_free(&sizes);
	return answered;
}
