/* OpenCL\OpenCLException. Its code is OpenCL's, also where a call is refused before the driver sees it. */
#ifndef PHP_OPENCL_COMPUTE_ERRORS_H
#define PHP_OPENCL_COMPUTE_ERRORS_H

#include "src/api/globals.h"
#include "src/core/opencl/queries/queries.h"

extern zend_class_entry *php_opencl_exception;

/* Throws "function(): CL_NAME: text". */
ZEND_COLD void php_opencl_throw(cl_int code, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);

/* Throws "function(): CL_NAME: Argument #number ($name) text". */
ZEND_COLD void php_opencl_throw_argument(cl_int code, uint32_t number, const char *format, ...)
	ZEND_ATTRIBUTE_FORMAT(printf, 3, 4);

/* Throws unless the driver's `call` succeeded. */
zend_result php_opencl_check(cl_int code, const char *call);

#endif
