/* Buffers. Transfers block, so a driver never holds on to a PHP string. */
#include "src/api/compute/devices.h"

enum {
	KERNEL_ACCESS = CL_MEM_READ_WRITE | CL_MEM_WRITE_ONLY | CL_MEM_READ_ONLY,
	HOST_ACCESS = CL_MEM_HOST_WRITE_ONLY | CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS,
};

static bool has_several(zend_long bits)
{
	return (bits & (bits - 1)) != 0;
}

static zend_result check_flags(zend_long flags)
{
	if (flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)) {
		zend_argument_value_error(
			2, "must not contain CL_MEM_USE_HOST_PTR or CL_MEM_COPY_HOST_PTR; use cl_enqueue_write_buffer() instead");
	} else if (flags & ~(zend_long) (KERNEL_ACCESS | HOST_ACCESS | CL_MEM_ALLOC_HOST_PTR)) {
		zend_argument_value_error(2, "must be a combination of the CL_MEM_* flags of a buffer");
	} else if (has_several(flags & KERNEL_ACCESS) || has_several(flags & HOST_ACCESS)) {
		zend_argument_value_error(2, "must not contain access flags that exclude each other");
	} else {
		return SUCCESS;
	}
	return FAILURE;
}

PHP_FUNCTION(cl_create_buffer)
{
	zval *argument;
	zend_long flags;
	zend_long size;

	ZEND_PARSE_PARAMETERS_START(3, 3)
		Z_PARAM_ZVAL(argument)
		Z_PARAM_LONG(flags)
		Z_PARAM_LONG(size)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_context *context = php_opencl_node_fetch(argument, 1, PHP_OPENCL_CONTEXT);
	if (!context || check_flags(flags) == FAILURE) {
		RETURN_THROWS();
	}
	if (size <= 0) {
		zend_argument_value_error(3, "must be greater than 0");
		RETURN_THROWS();
	}
	uint64_t limit = php_opencl_devices_limit(&context->devices, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
	if ((uint64_t) size > limit) {
		php_opencl_throw_argument(
			CL_INVALID_BUFFER_SIZE, 3, "must be at most %" PRIu64 ", the device's max_mem_alloc_size", limit);
		RETURN_THROWS();
	}

	cl_int error = CL_SUCCESS;
	cl_mem handle = context->calls.clCreateBuffer(context->node.handle, (cl_bitfield) flags, size, NULL, &error);
	if (php_opencl_check(error, "clCreateBuffer") == FAILURE) {
		RETURN_THROWS();
	}

	php_opencl_buffer *buffer =
		php_opencl_node_create(return_value, PHP_OPENCL_BUFFER, sizeof(*buffer), handle, &context->node);
	buffer->size = size;
}

/* Both transfers take the size, or the data, as argument 3 and the offset as argument 4. */
static zend_result check_range(const php_opencl_buffer *buffer, zend_long size, zend_long offset)
{
	if (size < 0 || offset < 0) {
		zend_argument_value_error(size < 0 ? 3 : 4, "must be greater than or equal to 0");
	} else if (offset > buffer->size) {
		php_opencl_throw_argument(
			CL_INVALID_VALUE, 4, "must be at most " ZEND_LONG_FMT ", the buffer's size", buffer->size);
	} else if (size > buffer->size - offset) {
		php_opencl_throw_argument(CL_INVALID_VALUE, 3,
			"must fit the buffer, which has " ZEND_LONG_FMT " bytes from offset " ZEND_LONG_FMT ", not " ZEND_LONG_FMT,
			buffer->size - offset, offset, size);
	} else {
		return SUCCESS;
	}
	return FAILURE;
}

PHP_FUNCTION(cl_enqueue_write_buffer)
{
	zval *queue_argument;
	zval *buffer_argument;
	zend_string *data;
	zend_long offset = 0;

	ZEND_PARSE_PARAMETERS_START(3, 4)
		Z_PARAM_ZVAL(queue_argument)
		Z_PARAM_ZVAL(buffer_argument)
		Z_PARAM_STR(data)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(offset)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_node *queue = php_opencl_node_fetch(queue_argument, 1, PHP_OPENCL_QUEUE);
	php_opencl_buffer *buffer =
		queue ? php_opencl_node_fetch_related(buffer_argument, 2, PHP_OPENCL_BUFFER, queue) : NULL;
	if (!buffer || check_range(buffer, (zend_long) ZSTR_LEN(data), offset) == FAILURE) {
		RETURN_THROWS();
	}
	if (ZSTR_LEN(data) == 0) {
		zend_argument_value_error(3, "must not be empty");
		RETURN_THROWS();
	}

	const opencl_calls *calls = php_opencl_calls(queue);
	cl_event event = NULL;
	cl_int error = calls->clEnqueueWriteBuffer(
		queue->handle, buffer->node.handle, true, offset, ZSTR_LEN(data), ZSTR_VAL(data), 0, NULL, &event);
	if (php_opencl_check(error, "clEnqueueWriteBuffer") == FAILURE) {
		RETURN_THROWS();
	}
	php_opencl_node_create(return_value, PHP_OPENCL_EVENT, sizeof(php_opencl_node), event, queue);

	/* A blocking write may return once the driver has its own copy, before other queues can see the data. */
	php_opencl_check(calls->clWaitForEvents(1, &event), "clWaitForEvents");
}

PHP_FUNCTION(cl_enqueue_read_buffer)
{
	zval *queue_argument;
	zval *buffer_argument;
	zend_long size = 0;
	bool to_the_end = true;
	zend_long offset = 0;

	ZEND_PARSE_PARAMETERS_START(2, 4)
		Z_PARAM_ZVAL(queue_argument)
		Z_PARAM_ZVAL(buffer_argument)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG_OR_NULL(size, to_the_end)
		Z_PARAM_LONG(offset)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_node *queue = php_opencl_node_fetch(queue_argument, 1, PHP_OPENCL_QUEUE);
	php_opencl_buffer *buffer =
		queue ? php_opencl_node_fetch_related(buffer_argument, 2, PHP_OPENCL_BUFFER, queue) : NULL;
	if (!buffer || check_range(buffer, size, offset) == FAILURE) {
		RETURN_THROWS();
	}
	if (to_the_end) {
		size = buffer->size - offset;
	}
	if (size == 0) {
		RETURN_EMPTY_STRING();
	}

	zend_string *data = zend_string_alloc(size, false);
	cl_int error = php_opencl_calls(queue)->clEnqueueReadBuffer(
		queue->handle, buffer->node.handle, true, offset, size, ZSTR_VAL(data), 0, NULL, NULL);
	if (php_opencl_check(error, "clEnqueueReadBuffer") == FAILURE) {
		zend_string_efree(data);
		RETURN_THROWS();
	}
	ZSTR_VAL(data)[size] = '\0';
	RETURN_NEW_STR(data);
}
