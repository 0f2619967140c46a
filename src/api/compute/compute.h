/* Contexts and what is made in them. This is the only part that calls drivers on behalf of a script. */
#ifndef PHP_OPENCL_COMPUTE_H
#define PHP_OPENCL_COMPUTE_H

#include "src/api/globals.h"

void php_opencl_compute_startup(int module_number, zend_class_entry *exception);

#endif
