/* Command queues, and waiting for their commands. */
#include "src/api/compute/devices.h"

PHP_FUNCTION(cl_create_command_queue)
{
	zval *context_argument;
	zval *device_argument = NULL;
	zend_long properties = 0;

	ZEND_PARSE_PARAMETERS_START(1, 3)
		Z_PARAM_ZVAL(context_argument)
		Z_PARAM_OPTIONAL
		Z_PARAM_ZVAL_OR_NULL(device_argument)
		Z_PARAM_LONG(properties)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_context *context = php_opencl_node_fetch(context_argument, 1, PHP_OPENCL_CONTEXT);
	if (!context) {
		RETURN_THROWS();
	}
	php_opencl_object *device = php_opencl_device_argument(device_argument, 2, context, context->devices.items[0]);
	if (!device) {
		RETURN_THROWS();
	}
	if (properties & ~(zend_long) (CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)) {
		zend_argument_value_error(
			3, "must be a combination of CL_QUEUE_PROFILING_ENABLE and CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE");
		RETURN_THROWS();
	}

	cl_int error = CL_SUCCESS;
	cl_command_queue handle = context->calls.clCreateCommandQueue(
		context->node.handle, php_opencl_device_handle(context, device), (cl_bitfield) properties, &error);
	if (php_opencl_check(error, "clCreateCommandQueue") == FAILURE) {
		RETURN_THROWS();
	}

	php_opencl_queue *queue =
		php_opencl_node_create(return_value, PHP_OPENCL_QUEUE, sizeof(*queue), handle, &context->node);
	queue->device = device;
}

PHP_FUNCTION(cl_finish)
{
	zval *argument;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(argument)
	ZEND_PARSE_PARAMETERS_END();

	const php_opencl_node *queue = php_opencl_node_fetch(argument, 1, PHP_OPENCL_QUEUE);
	if (!queue) {
		RETURN_THROWS();
	}
	php_opencl_check(php_opencl_calls(queue)->clFinish(queue->handle), "clFinish");
}

/* Returns the first event, or NULL after throwing. */
static const php_opencl_node *collect_events(HashTable *events, cl_event *handles)
{
	const php_opencl_node *first = NULL;
	zval *value;

	ZEND_HASH_FOREACH_VAL (events, value) {
		ZVAL_DEREF(value);
		const php_opencl_node *event = php_opencl_node_fetch(value, 1, PHP_OPENCL_EVENT);
		if (!event) {
			return NULL;
		}
		first = first ? first : event;
		if (event->context != first->context) {
			php_opencl_throw_argument(CL_INVALID_CONTEXT, 1, "must contain events of one context");
			return NULL;
		}
		*handles++ = event->handle;
	}
	ZEND_HASH_FOREACH_END();
	return first;
}

PHP_FUNCTION(cl_wait_for_events)
{
	HashTable *events;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ARRAY_HT(events)
	ZEND_PARSE_PARAMETERS_END();

	uint32_t count = zend_hash_num_elements(events);
	if (count == 0) {
		return;
	}

	cl_event *handles = safe_emalloc(count, sizeof(cl_event), 0);
	const php_opencl_node *first = collect_events(events, handles);
	if (first) {
		php_opencl_check(php_opencl_calls(first)->clWaitForEvents(count, handles), "clWaitForEvents");
	}
	efree(handles);
}
