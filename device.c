#include "src/api/objects.h"
#include "src/api/probe.h"
#include "params.h"

#define HARDWARE_TYPES (CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_ACCELERATOR | CL_DEVICE_TYPE_CUSTOM)

static bool is_all(cl_bitfield type)
{
	return (type & HARDWARE_TYPES) == HARDWARE_TYPES;
}

static bool has_type(const opencl_object *device, cl_bitfield type)
{
	/* Asking for every kind also finds a device that did not say what it is. */
	return is_all(type) || ((type & CL_DEVICE_TYPE_DEFAULT) && device->is_default) ||
		opencl_count_devices(device, 1, type & HARDWARE_TYPES) > 0;
}

/* Adds either the devices that lead the platform's list or the others. A list of all devices leads with the default. */
static void add_devices(
	zval *list, php_opencl_machine *machine, const opencl_object *platform, cl_bitfield type, bool leading)
{
	const opencl_snapshot *snapshot = machine->snapshot;
	zval entry;

	for (size_t i = 0; i < snapshot->device_count; i++) {
		const opencl_object *device = &snapshot->devices[i];
		if (device->platform == platform && (is_all(type) && device->is_default) == leading && has_type(device, type)) {
			php_opencl_object_resource(&entry, machine, device);
			add_next_index_zval(list, &entry);
		}
	}
}

PHP_FUNCTION(cl_get_device_ids)
{
	zval *resource = NULL;
	zend_long type = CL_DEVICE_TYPE_ALL;
	const php_opencl_object *platform = NULL;

	ZEND_PARSE_PARAMETERS_START(0, 2)
		Z_PARAM_OPTIONAL
		Z_PARAM_ZVAL_OR_NULL(resource)
		Z_PARAM_LONG(type)
	ZEND_PARSE_PARAMETERS_END();

	if (resource) {
		platform = php_opencl_fetch_platform(resource, 1);
		if (!platform) {
			RETURN_THROWS();
		}
	}
	if (!(type & (HARDWARE_TYPES | CL_DEVICE_TYPE_DEFAULT))) {
		zend_argument_value_error(2, "must be a combination of CL_DEVICE_TYPE_* constants");
		RETURN_THROWS();
	}

	/* Get the machine before reading platform->entry: a refresh points it at the new snapshot. A platform that the new
	 * snapshot lacks keeps its old entry, and so has no devices. */
	php_opencl_machine *machine = php_opencl_machine_get();
	const opencl_snapshot *snapshot = machine->snapshot;
	array_init(return_value);
	for (const opencl_object *each = snapshot->objects; each < snapshot->objects + snapshot->platform_count; each++) {
		if (!platform || platform->entry == each) {
			add_devices(return_value, machine, each, (zend_ulong) type, true);
			add_devices(return_value, machine, each, (zend_ulong) type, false);
		}
	}
}

PHP_FUNCTION(cl_get_device_info)
{
	php_opencl_get_info(INTERNAL_FUNCTION_PARAM_PASSTHRU, php_opencl_le_device, OPENCL_TABLE_DEVICE);
}
