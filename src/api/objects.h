/* The cl_platform and cl_device resources. A request has one per id, which lives until the request ends. */
#ifndef PHP_OPENCL_OBJECTS_H
#define PHP_OPENCL_OBJECTS_H

#include "src/api/machine.h"

/* When the snapshot is renewed, `entry` becomes the new entry with the same id, if there is one. */
typedef struct {
	zend_resource *resource;
	php_opencl_machine *machine;
	const opencl_object *entry;
	zend_array *info; /* made on first use */
	void *handle; /* the driver's cl_platform_id or cl_device_id; NULL until computing needs it, and after a renewal */
} php_opencl_object;

extern int php_opencl_le_platform;
extern int php_opencl_le_device;

/* Gives the request's resource for an entry of the machine's snapshot. */
void php_opencl_object_resource(zval *result, php_opencl_machine *machine, const opencl_object *entry);

/* Throws the TypeError for an argument that is not a resource of the types named by `expected`. */
ZEND_COLD void php_opencl_resource_error(const zval *argument, uint32_t number, const char *expected);

/* Returns what a resource of the given type holds, or NULL after throwing a TypeError for argument `number`. */
void *php_opencl_fetch(const zval *argument, uint32_t number, int type, const char *type_name);

#define php_opencl_fetch_platform(argument, number) \
	((php_opencl_object *) php_opencl_fetch(argument, number, php_opencl_le_platform, "cl_platform"))
#define php_opencl_fetch_device(argument, number) \
	((php_opencl_object *) php_opencl_fetch(argument, number, php_opencl_le_device, "cl_device"))

/* Points the request's resources at a renewed snapshot. */
void php_opencl_objects_move(php_opencl_machine *machine);

void php_opencl_objects_startup(int module_number);
void php_opencl_objects_deactivate(void);

#endif
