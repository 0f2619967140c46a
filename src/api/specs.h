/* The arrays of cl_get_device_specs(). */
#ifndef PHP_OPENCL_SPECS_H
#define PHP_OPENCL_SPECS_H

#include "src/api/machine.h"
#include "src/core/specs/derive.h"

/* Gives a new array with every key. */
void php_opencl_specs_array(zval *result, const opencl_specs *specs);

/* Gives the specs of one of the machine's devices. The array is interned if possible, and is then made only once. */
void php_opencl_device_specs(zval *result, php_opencl_machine *machine, const opencl_object *device);

void php_opencl_specs_startup(int module_number);

#endif
