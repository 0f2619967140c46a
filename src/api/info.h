/* The info arrays of platforms and devices. */
#ifndef PHP_OPENCL_INFO_H
#define PHP_OPENCL_INFO_H

#include "src/api/objects.h"

/* Gives all that the entry answered, with ids in place of handles. */
void php_opencl_info_with_ids(zval *result, php_opencl_machine *machine, const opencl_object *entry);

/* Returns a new array, with the request's resources in place of handles. */
zend_array *php_opencl_info_with_resources(const php_opencl_object *object);

/* Converts the info right after the probe, so that a command-line script's first call is fast too. */
void php_opencl_info_prepare(php_opencl_machine *machine);

#endif
