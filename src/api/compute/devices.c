#include "src/api/compute/devices.h"

static bool contains(const php_opencl_devices *devices, const php_opencl_object *device)
{
	for (uint32_t i = 0; i < devices->count; i++) {
		if (devices->items[i] == device) {
			return true;
		}
	}
	return false;
}

void php_opencl_devices_add(php_opencl_devices *devices, php_opencl_object *device)
{
	if (!contains(devices, device)) {
		devices->items = safe_erealloc(devices->items, devices->count + 1, sizeof(php_opencl_object *), 0);
		devices->items[devices->count++] = device;
		GC_ADDREF(device->resource);
	}
}

cl_device_id php_opencl_device_handle(const php_opencl_context *context, const php_opencl_object *device)
{
	uint32_t index = 0;

	while (context->devices.items[index] != device) {
		index++;
	}
	return context->handles[index];
}

uint64_t php_opencl_devices_limit(const php_opencl_devices *devices, cl_uint query)
{
	uint64_t greatest = 0;

	for (uint32_t i = 0; i < devices->count; i++) {
		uint64_t limit = opencl_answer_uint(devices->items[i]->entry, query, UINT64_MAX);
		greatest = MAX(greatest, limit);
	}
	return greatest;
}

static zend_result check_member(const php_opencl_context *context, const php_opencl_object *device, uint32_t number)
{
	if (context && !contains(&context->devices, device)) {
		php_opencl_throw_argument(
			CL_INVALID_DEVICE, number, "names %s, which is not in the context", device->entry->id);
		return FAILURE;
	}
	return SUCCESS;
}

static zend_result add_value(
	php_opencl_devices *devices, const zval *value, uint32_t number, const php_opencl_context *context)
{
	if (Z_TYPE_P(value) != IS_RESOURCE || Z_RES_TYPE_P(value) != php_opencl_le_device) {
		php_opencl_resource_error(value, number, "cl_device");
		return FAILURE;
	}
	php_opencl_devices_add(devices, Z_RES_VAL_P(value));
	return check_member(context, Z_RES_VAL_P(value), number);
}

static zend_result add_values(
	php_opencl_devices *devices, HashTable *values, uint32_t number, const php_opencl_context *context)
{
	zval *value;

	if (zend_hash_num_elements(values) == 0) {
		zend_argument_value_error(number, "must contain at least one device");
		return FAILURE;
	}
	ZEND_HASH_FOREACH_VAL (values, value) {
		ZVAL_DEREF(value);
		if (add_value(devices, value, number, context) == FAILURE) {
			return FAILURE;
		}
	}
	ZEND_HASH_FOREACH_END();
	return SUCCESS;
}

zend_result php_opencl_devices_argument(
	php_opencl_devices *devices, zval *argument, uint32_t number, const php_opencl_context *context)
{
	zend_result result = Z_TYPE_P(argument) == IS_ARRAY ? add_values(devices, Z_ARRVAL_P(argument), number, context)
														: add_value(devices, argument, number, context);
	if (result == FAILURE) {
		php_opencl_devices_free(devices);
	}
	return result;
}

php_opencl_object *php_opencl_device_argument(
	const zval *argument, uint32_t number, const php_opencl_context *context, php_opencl_object *otherwise)
{
	php_opencl_object *device = argument ? php_opencl_fetch_device(argument, number) : otherwise;

	return device && check_member(context, device, number) == SUCCESS ? device : NULL;
}

zend_result php_opencl_check_built(const php_opencl_program *program, const php_opencl_object *device)
{
	if (!contains(&program->built_for, device)) {
		php_opencl_throw(CL_INVALID_PROGRAM_EXECUTABLE, "The program is not built for %s", device->entry->id);
		return FAILURE;
	}
	return SUCCESS;
}
