/* Samplers and image formats. The extension has no image objects. */
#include "src/api/compute/resources.h"

PHP_FUNCTION(cl_create_sampler)
{
	zval *argument;
	bool normalized_coords;
	zend_long addressing_mode;
	zend_long filter_mode;

	ZEND_PARSE_PARAMETERS_START(4, 4)
		Z_PARAM_ZVAL(argument)
		Z_PARAM_BOOL(normalized_coords)
		Z_PARAM_LONG(addressing_mode)
		Z_PARAM_LONG(filter_mode)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_node *context = php_opencl_node_fetch(argument, 1, PHP_OPENCL_CONTEXT);
	if (!context) {
		RETURN_THROWS();
	}
	if (addressing_mode < CL_ADDRESS_NONE || addressing_mode > CL_ADDRESS_MIRRORED_REPEAT) {
		zend_argument_value_error(3, "must be one of the CL_ADDRESS_* constants");
		RETURN_THROWS();
	}
	if (filter_mode != CL_FILTER_NEAREST && filter_mode != CL_FILTER_LINEAR) {
		zend_argument_value_error(4, "must be either CL_FILTER_NEAREST or CL_FILTER_LINEAR");
		RETURN_THROWS();
	}

	cl_int error = CL_SUCCESS;
	cl_sampler handle = php_opencl_calls(context)->clCreateSampler(
		context->handle, normalized_coords, (cl_uint) addressing_mode, (cl_uint) filter_mode, &error);
	if (php_opencl_check(error, "clCreateSampler") == FAILURE) {
		RETURN_THROWS();
	}
	php_opencl_node_create(return_value, PHP_OPENCL_SAMPLER, sizeof(php_opencl_node), handle, context);
}

static void list_formats(zval *result, const cl_image_format *formats, cl_uint count)
{
	array_init_size(result, count);
	for (cl_uint i = 0; i < count; i++) {
		zval format;
		array_init_size(&format, 2);
		add_assoc_long(&format, "image_channel_order", (zend_long) formats[i].image_channel_order);
		add_assoc_long(&format, "image_channel_data_type", (zend_long) formats[i].image_channel_data_type);
		add_next_index_zval(result, &format);
	}
}

PHP_FUNCTION(cl_get_supported_image_formats)
{
	zval *argument;
	zend_long flags = CL_MEM_READ_WRITE;
	zend_long type = CL_MEM_OBJECT_IMAGE2D;

	ZEND_PARSE_PARAMETERS_START(1, 3)
		Z_PARAM_ZVAL(argument)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(flags)
		Z_PARAM_LONG(type)
	ZEND_PARSE_PARAMETERS_END();

	const php_opencl_node *context = php_opencl_node_fetch(argument, 1, PHP_OPENCL_CONTEXT);
	if (!context) {
		RETURN_THROWS();
	}
	if (flags &
		~(zend_long) (CL_MEM_READ_WRITE | CL_MEM_WRITE_ONLY | CL_MEM_READ_ONLY | CL_MEM_KERNEL_READ_AND_WRITE)) {
		zend_argument_value_error(
			2, "must be CL_MEM_READ_WRITE, CL_MEM_WRITE_ONLY, CL_MEM_READ_ONLY or CL_MEM_KERNEL_READ_AND_WRITE");
		RETURN_THROWS();
	}
	if (type < CL_MEM_OBJECT_IMAGE2D || type > CL_MEM_OBJECT_IMAGE1D_BUFFER) {
		zend_argument_value_error(3, "must be one of the CL_MEM_OBJECT_IMAGE* constants");
		RETURN_THROWS();
	}

	const opencl_calls *calls = php_opencl_calls(context);
	cl_uint count = 0;
	cl_int error = calls->clGetSupportedImageFormats(context->handle, flags, (cl_uint) type, 0, NULL, &count);
	if (php_opencl_check(error, "clGetSupportedImageFormats") == FAILURE) {
		RETURN_THROWS();
	}
	if (count == 0) {
		RETURN_EMPTY_ARRAY();
	}

	cl_image_format *formats = ecalloc(count, sizeof(*formats));
	error = calls->clGetSupportedImageFormats(context->handle, flags, (cl_uint) type, count, formats, NULL);
	if (php_opencl_check(error, "clGetSupportedImageFormats") == SUCCESS) {
		list_formats(return_value, formats, count);
	}
	efree(formats);
}
