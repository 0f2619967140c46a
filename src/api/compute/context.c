/* cl_create_context(). All computing starts here, so this is where opencl.compute is enforced. */
#include "src/api/compute/devices.h"
#include "src/api/settings.h"
#include "src/core/opencl/probe/in_process.h"

static zend_result check_allowed(const opencl_settings *settings)
{
	if (OPENCL_G(compute) == PHP_OPENCL_COMPUTE_OFF) {
		php_opencl_throw(CL_INVALID_OPERATION, "Computing is turned off by opencl.compute=0");
		return FAILURE;
	}
	if (OPENCL_G(compute) == PHP_OPENCL_COMPUTE_CLI && settings->server != OPENCL_SERVER_NONE) {
		php_opencl_throw(CL_INVALID_OPERATION,
			"Computing would load the drivers into the web server; opencl.compute=1 in php.ini allows that");
		return FAILURE;
	}
	return php_opencl_check_process();
}

static zend_result check_one_platform(const php_opencl_devices *devices)
{
	const opencl_object *first = devices->items[0]->entry;

	for (uint32_t i = 1; i < devices->count; i++) {
		const opencl_object *other = devices->items[i]->entry;
		if (strcmp(first->platform->id, other->platform->id) != 0) {
			php_opencl_throw_argument(
				CL_INVALID_DEVICE, 1, "must be of one platform, which %s and %s are not", first->id, other->id);
			return FAILURE;
		}
	}
	return SUCCESS;
}

static zend_result bind_handles(const php_opencl_devices *devices, const opencl_settings *settings)
{
	for (uint32_t i = 0; i < devices->count; i++) {
		php_opencl_object *device = devices->items[i];
		const char *reason = "";

		if (!device->handle) {
			device->handle = opencl_in_process_bind(settings, device->machine->snapshot, device->entry, &reason);
		}
		if (!device->handle) {
			php_opencl_throw(CL_DEVICE_NOT_AVAILABLE, "Cannot use %s: %s", device->entry->id, reason);
			return FAILURE;
		}
	}
	return SUCCESS;
}

/* On success the context takes ownership of `devices`. */
static zend_result create(zval *result, const php_opencl_devices *devices)
{
	opencl_calls calls;
	const char *missing = opencl_calls_load(&calls, opencl_in_process_loader());
	if (missing) {
		php_opencl_throw(CL_INVALID_OPERATION, "The OpenCL library has no %s()", missing);
		return FAILURE;
	}

	cl_int error = CL_SUCCESS;
	cl_device_id *handles = safe_emalloc(devices->count, sizeof(cl_device_id), 0);
	for (uint32_t i = 0; i < devices->count; i++) {
		handles[i] = devices->items[i]->handle;
	}
	cl_context handle = calls.clCreateContext(NULL, devices->count, handles, NULL, NULL, &error);
	if (php_opencl_check(error, "clCreateContext") == FAILURE) {
		efree(handles);
		return FAILURE;
	}

	php_opencl_context *context = php_opencl_node_create(result, PHP_OPENCL_CONTEXT, sizeof(*context), handle, NULL);
	context->calls = calls;
	context->devices = *devices;
	context->handles = handles;
	return SUCCESS;
}

PHP_FUNCTION(cl_create_context)
{
	zval *argument;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(argument)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_devices devices = {0};
	if (php_opencl_devices_argument(&devices, argument, 1, NULL) == FAILURE) {
		RETURN_THROWS();
	}

	opencl_settings settings = php_opencl_settings();
	if (check_allowed(&settings) == FAILURE || check_one_platform(&devices) == FAILURE ||
		bind_handles(&devices, &settings) == FAILURE || create(return_value, &devices) == FAILURE) {
		php_opencl_devices_free(&devices);
		RETURN_THROWS();
	}
}
