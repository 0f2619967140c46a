/* Running a kernel. */
#include "src/api/compute/devices.h"

#define MAX_DIMENSIONS 3

typedef struct {
	size_t sizes[MAX_DIMENSIONS];
	cl_uint dimensions;
	zend_long items;
} work_range;

static zend_result read_range(work_range *range, HashTable *sizes, uint32_t number)
{
	zval *size;

	if (!zend_array_is_list(sizes) || zend_hash_num_elements(sizes) < 1 ||
		zend_hash_num_elements(sizes) > MAX_DIMENSIONS) {
		zend_argument_value_error(number, "must be a list of 1 to %d sizes", MAX_DIMENSIONS);
		return FAILURE;
	}
	range->items = 1;
	ZEND_HASH_FOREACH_VAL (sizes, size) {
		ZVAL_DEREF(size);
		if (Z_TYPE_P(size) != IS_LONG) {
			zend_argument_type_error(number, "must contain only integers, %s found", zend_zval_type_name(size));
			return FAILURE;
		}
		if (Z_LVAL_P(size) <= 0) {
			zend_argument_value_error(number, "must contain only sizes greater than 0");
			return FAILURE;
		}
		if (Z_LVAL_P(size) > ZEND_LONG_MAX / range->items) {
			zend_argument_value_error(number, "must not make more than PHP_INT_MAX work-items");
			return FAILURE;
		}
		range->items *= Z_LVAL_P(size);
		range->sizes[range->dimensions++] = Z_LVAL_P(size);
	}
	ZEND_HASH_FOREACH_END();
	return SUCCESS;
}

static zend_result check_arguments(const php_opencl_kernel *kernel)
{
	for (uint32_t i = 0; i < kernel->argument_count; i++) {
		const php_opencl_argument *slot = &kernel->arguments[i];
		/* When a request ends, PHP closes even resources that are still referenced, and a script's code can run after
		 * that. */
		if (slot->is_set && (!slot->held || slot->held->ptr)) {
			continue;
		}
		if (slot->parameter.kind == OPENCL_PARAMETER_UNKNOWN) {
			php_opencl_throw(CL_INVALID_KERNEL_ARGS, "Parameter %u is not set", i);
		} else {
			php_opencl_throw(CL_INVALID_KERNEL_ARGS, "Parameter %u (%s %s) is not set", i, slot->parameter.type,
				slot->parameter.name);
		}
		return FAILURE;
	}
	return SUCCESS;
}

static zend_result check_local_memory(
	const php_opencl_kernel *kernel, const opencl_live_object *work_group, const opencl_object *device)
{
	uint64_t of_arguments = 0;
	for (uint32_t i = 0; i < kernel->argument_count; i++) {
		of_arguments += kernel->arguments[i].local_size;
	}

	/* The driver's figure adds the kernel's own variables, and should include the arguments. */
	uint64_t reported = opencl_live_object_uint(work_group, CL_KERNEL_LOCAL_MEM_SIZE, 0);
	uint64_t needed = reported >= of_arguments ? reported : reported + of_arguments;
	uint64_t limit = opencl_answer_uint(device, CL_DEVICE_LOCAL_MEM_SIZE, UINT64_MAX);
	if (needed > limit) {
		php_opencl_throw(CL_OUT_OF_RESOURCES,
			"The kernel needs %" PRIu64 " bytes of local memory, and the device has %" PRIu64, needed, limit);
		return FAILURE;
	}
	return SUCCESS;
}

/* The kernel's own limits, and whether the sizes must divide, are left to the driver. */
static zend_result check_group(const work_range *local, const work_range *global, const opencl_object *device)
{
	if (local->dimensions != global->dimensions) {
		zend_argument_value_error(4, "must have as many sizes as argument #3 ($global)");
		return FAILURE;
	}
	uint64_t limit = opencl_answer_uint(device, CL_DEVICE_MAX_WORK_GROUP_SIZE, UINT64_MAX);
	if ((uint64_t) local->items > limit) {
		php_opencl_throw_argument(CL_INVALID_WORK_GROUP_SIZE, 4,
			"must make at most %" PRIu64 " work-items, the device's max_work_group_size", limit);
		return FAILURE;
	}
	return SUCCESS;
}

/* PoCL numbers work-groups in 32 bits, and past that would run the wrong ones. */
static zend_result check_group_count(const work_range *global, zend_long group_size)
{
	if ((uint64_t) (global->items / group_size) > UINT32_MAX) {
		php_opencl_throw_argument(CL_INVALID_GLOBAL_WORK_SIZE, 3,
			"must make fewer than 2^32 work-groups; give larger ones in argument #4 ($local)");
		return FAILURE;
	}
	return SUCCESS;
}

static void launch(zval *result, php_opencl_queue *queue, const php_opencl_kernel *kernel, const work_range *global,
	const size_t *local)
{
	const opencl_calls *calls = php_opencl_calls(&queue->node);
	cl_device_id device = php_opencl_device_handle(queue->node.context, queue->device);
	opencl_live_object work_group = {calls, OPENCL_TABLE_KERNEL_WORK_GROUP, kernel->node.handle, device};

	if (php_opencl_check_built(php_opencl_kernel_program(kernel), queue->device) == FAILURE ||
		check_arguments(kernel) == FAILURE ||
		check_local_memory(kernel, &work_group, queue->device->entry) == FAILURE) {
		return;
	}

	cl_event event = NULL;
	cl_int error = calls->clEnqueueNDRangeKernel(
		queue->node.handle, kernel->node.handle, global->dimensions, NULL, global->sizes, local, 0, NULL, &event);
	if (error == CL_INVALID_WORK_GROUP_SIZE) {
		php_opencl_throw_argument(
			error, 4, "must divide argument #3 ($global) and suit cl_get_kernel_work_group_info()");
		return;
	}
	if (php_opencl_check(error, "clEnqueueNDRangeKernel") == FAILURE) {
		return;
	}
	php_opencl_node_create(result, PHP_OPENCL_EVENT, sizeof(php_opencl_node), event, &queue->node);

	/* Without a flush, a script that polls the event could wait for ever. */
	php_opencl_check(calls->clFlush(queue->node.handle), "clFlush");
}

PHP_FUNCTION(cl_enqueue_nd_range_kernel)
{
	zval *queue_argument;
	zval *kernel_argument;
	HashTable *global_sizes;
	HashTable *local_sizes = NULL;

	ZEND_PARSE_PARAMETERS_START(3, 4)
		Z_PARAM_ZVAL(queue_argument)
		Z_PARAM_ZVAL(kernel_argument)
		Z_PARAM_ARRAY_HT(global_sizes)
		Z_PARAM_OPTIONAL
		Z_PARAM_ARRAY_HT_OR_NULL(local_sizes)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_queue *queue = php_opencl_node_fetch(queue_argument, 1, PHP_OPENCL_QUEUE);
	const php_opencl_kernel *kernel =
		queue ? php_opencl_node_fetch_related(kernel_argument, 2, PHP_OPENCL_KERNEL, &queue->node) : NULL;
	work_range global = {0};
	work_range local = {.items = 1};

	if (!kernel || read_range(&global, global_sizes, 3) == FAILURE) {
		RETURN_THROWS();
	}
	if (local_sizes &&
		(read_range(&local, local_sizes, 4) == FAILURE ||
			check_group(&local, &global, queue->device->entry) == FAILURE)) {
		RETURN_THROWS();
	}
	if (check_group_count(&global, local.items) == FAILURE) {
		RETURN_THROWS();
	}
	launch(return_value, queue, kernel, &global, local_sizes ? local.sizes : NULL);
}
