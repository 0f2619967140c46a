/* The info functions of the compute layer, which ask the driver on every call. */
#include "src/api/compute/binaries.h"
#include "src/api/compute/devices.h"
#include "src/api/names.h"
#include "src/api/convert.h"

typedef struct {
	php_opencl_node *node;
	opencl_live_object object;
	const opencl_object *device; /* whose version says which queries exist */
} info_request;

static zend_resource *find_relative(const php_opencl_node *node, uint64_t handle)
{
	const php_opencl_context *context = node->context;

	for (; node; node = node->parent) {
		if ((uintptr_t) node->handle == handle) {
			return node->resource;
		}
	}
	for (uint32_t i = 0; i < context->devices.count; i++) {
		if ((uintptr_t) context->handles[i] == handle) {
			return context->devices.items[i]->resource;
		}
	}
	return NULL;
}

/* An answer can name only an object's ancestors and its context's devices, whatever the handle's type. */
static void resolve(zval *result, const opencl_type *type, uint64_t handle, void *node)
{
	zend_resource *resource = find_relative(node, handle);

	(void) type;
	if (resource) {
		GC_ADDREF(resource);
		ZVAL_RES(result, resource);
	}
}

/* Fails, and leaves `result` null, where there is no answer. */
static zend_result ask(zval *result, const info_request *request, const opencl_query *query)
{
	ZVAL_NULL(result);
	if (!opencl_query_is_defined(&opencl_tables[request->object.table], query,
			opencl_answer_text(request->device, CL_DEVICE_VERSION),
			opencl_answer_text(request->device, CL_DEVICE_EXTENSIONS))) {
		return FAILURE;
	}
	if (query->type->shape == OPENCL_SHAPE_BINARIES) {
		return php_opencl_program_binaries(result, &request->object);
	}

	/* NVIDIA crashes when asked for the names of no kernels. */
	if (query->value == CL_PROGRAM_KERNEL_NAMES &&
		opencl_live_object_uint(&request->object, CL_PROGRAM_NUM_KERNELS, 1) == 0) {
		ZVAL_EMPTY_STRING(result);
		return SUCCESS;
	}

	opencl_buffer answer = {0};
	php_opencl_resolver resolver = {resolve, request->node};
	zend_result answered = opencl_query_ask(query, opencl_live_object_get, &request->object, &answer) == CL_SUCCESS
		? php_opencl_convert(result, query->type, opencl_buffer_bytes(&answer), &resolver)
		: FAILURE;
	opencl_buffer_free(&answer);
	return answered;
}

static zend_string *id_of(const php_opencl_node *node)
{
	zend_resource *resource = node->resource;

	return zend_strpprintf(
		0, "%s-" ZEND_LONG_FMT, zend_rsrc_list_get_rsrc_type(resource), (zend_long) resource->handle);
}

static void ask_all(zval *result, const info_request *request)
{
	const opencl_table *table = &opencl_tables[request->object.table];

	array_init(result);
	add_assoc_str(result, "id", id_of(request->node));
	for (const opencl_query *query = table->queries; query < table->queries + table->count; query++) {
		zval value;
		if (!opencl_query_is_alias(table, query) &&
			(ask(&value, request, query) == SUCCESS || opencl_query_is_always_listed(query))) {
			zend_hash_update(
				Z_ARRVAL_P(result), php_opencl_name_of_value(request->object.table, query->value)->key, &value);
		}
	}
}

/* Returns the device that an object is asked about: the argument, or else the object's own or first device. */
static php_opencl_object *device_of(const php_opencl_node *node, const zval *argument)
{
	if (node->kind == PHP_OPENCL_QUEUE || node->kind == PHP_OPENCL_EVENT) {
		return ((const php_opencl_queue *) (node->kind == PHP_OPENCL_QUEUE ? node : node->parent))->device;
	}
	if (node->kind != PHP_OPENCL_KERNEL) {
		return php_opencl_device_argument(argument, 2, node->context, node->context->devices.items[0]);
	}

	const php_opencl_program *program = php_opencl_kernel_program((const php_opencl_kernel *) node);
	php_opencl_object *device = php_opencl_device_argument(argument, 2, node->context, program->built_for.items[0]);
	return device && php_opencl_check_built(program, device) == SUCCESS ? device : NULL;
}

static void get_info(INTERNAL_FUNCTION_PARAMETERS, php_opencl_kind kind, opencl_table_id table)
{
	bool takes_device = table == OPENCL_TABLE_PROGRAM_BUILD || table == OPENCL_TABLE_KERNEL_WORK_GROUP;
	uint32_t name_number = takes_device ? 3 : 2;
	zval *argument;
	zval *device_argument = NULL;
	zend_string *text = NULL;
	zend_long value = 0;
	bool wants_all = true;

	ZEND_PARSE_PARAMETERS_START(1, name_number)
		Z_PARAM_ZVAL(argument)
		Z_PARAM_OPTIONAL
		if (takes_device) {
			Z_PARAM_ZVAL_OR_NULL(device_argument)
		}
		Z_PARAM_STR_OR_LONG_OR_NULL(text, value, wants_all)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_node *node = php_opencl_node_fetch(argument, 1, kind);
	const php_opencl_object *device = node ? device_of(node, device_argument) : NULL;
	if (!device) {
		RETURN_THROWS();
	}

	opencl_live_object object = {
		php_opencl_calls(node), table, node->handle, php_opencl_device_handle(node->context, device)};
	info_request request = {node, object, device->entry};
	if (wants_all) {
		ask_all(return_value, &request);
		return;
	}
	const php_opencl_name *name = php_opencl_name_argument(table, text, value, name_number);
	if (name && name->query) {
		ask(return_value, &request, name->query);
	} else if (name) {
		RETURN_STR(id_of(node));
	}
}

PHP_FUNCTION(cl_get_context_info)
{
	get_info(INTERNAL_FUNCTION_PARAM_PASSTHRU, PHP_OPENCL_CONTEXT, OPENCL_TABLE_CONTEXT);
}

PHP_FUNCTION(cl_get_command_queue_info)
{
	get_info(INTERNAL_FUNCTION_PARAM_PASSTHRU, PHP_OPENCL_QUEUE, OPENCL_TABLE_COMMAND_QUEUE);
}

PHP_FUNCTION(cl_get_mem_object_info)
{
	get_info(INTERNAL_FUNCTION_PARAM_PASSTHRU, PHP_OPENCL_BUFFER, OPENCL_TABLE_MEM);
}

PHP_FUNCTION(cl_get_program_info)
{
	get_info(INTERNAL_FUNCTION_PARAM_PASSTHRU, PHP_OPENCL_PROGRAM, OPENCL_TABLE_PROGRAM);
}

PHP_FUNCTION(cl_get_program_build_info)
{
	get_info(INTERNAL_FUNCTION_PARAM_PASSTHRU, PHP_OPENCL_PROGRAM, OPENCL_TABLE_PROGRAM_BUILD);
}

PHP_FUNCTION(cl_get_kernel_info)
{
	get_info(INTERNAL_FUNCTION_PARAM_PASSTHRU, PHP_OPENCL_KERNEL, OPENCL_TABLE_KERNEL);
}

PHP_FUNCTION(cl_get_kernel_work_group_info)
{
	get_info(INTERNAL_FUNCTION_PARAM_PASSTHRU, PHP_OPENCL_KERNEL, OPENCL_TABLE_KERNEL_WORK_GROUP);
}

PHP_FUNCTION(cl_get_sampler_info)
{
	get_info(INTERNAL_FUNCTION_PARAM_PASSTHRU, PHP_OPENCL_SAMPLER, OPENCL_TABLE_SAMPLER);
}

PHP_FUNCTION(cl_get_event_info)
{
	get_info(INTERNAL_FUNCTION_PARAM_PASSTHRU, PHP_OPENCL_EVENT, OPENCL_TABLE_EVENT);
}

PHP_FUNCTION(cl_get_event_profiling_info)
{
	get_info(INTERNAL_FUNCTION_PARAM_PASSTHRU, PHP_OPENCL_EVENT, OPENCL_TABLE_EVENT_PROFILING);
}
