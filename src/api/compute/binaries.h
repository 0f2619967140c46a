/* CL_PROGRAM_BINARIES, the one query whose answer goes into memory that the caller names. */
#ifndef PHP_OPENCL_COMPUTE_BINARIES_H
#define PHP_OPENCL_COMPUTE_BINARIES_H

#include "src/api/globals.h"
#include "src/core/opencl/compute/live_object.h"

/* Gives a list with a string per device of the program. Without an answer, fails and leaves `result` alone. */
zend_result php_opencl_program_binaries(zval *result, const opencl_live_object *program);

#endif
