/* The devices of a context or a build, and the arguments that name them. */
#ifndef PHP_OPENCL_COMPUTE_DEVICES_H
#define PHP_OPENCL_COMPUTE_DEVICES_H

#include "src/api/compute/resources.h"

void php_opencl_devices_add(php_opencl_devices *devices, php_opencl_object *device);

/* Returns the handle by which a context knows one of its devices. */
cl_device_id php_opencl_device_handle(const php_opencl_context *context, const php_opencl_object *device);

/* Returns the greatest answer of any of the devices. No answer counts as no limit, which leaves the check to the
 * driver. */
uint64_t php_opencl_devices_limit(const php_opencl_devices *devices, cl_uint query);

/* Reads an argument that is a device or an array of devices, which must be in `context` unless that is NULL. On failure
 * it throws and leaves `devices` empty. */
zend_result php_opencl_devices_argument(
	php_opencl_devices *devices, zval *argument, uint32_t number, const php_opencl_context *context);

/* Returns the context's device that the argument names, or `otherwise` for a NULL argument. Returns NULL after
 * throwing. */
php_opencl_object *php_opencl_device_argument(
	const zval *argument, uint32_t number, const php_opencl_context *context, php_opencl_object *otherwise);

/* Throws unless the program's last build was for the device and succeeded. */
zend_result php_opencl_check_built(const php_opencl_program *program, const php_opencl_object *device);

#endif
