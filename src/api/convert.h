/* Turns a driver's bytes into PHP values, by the type in the query's row. */
#ifndef PHP_OPENCL_CONVERT_H
#define PHP_OPENCL_CONVERT_H

#include "src/api/globals.h"
#include "src/core/opencl/queries/queries.h"

/* Gives the value that stands for a handle of the type, or leaves `result` null. Never called for a NULL handle. */
typedef struct {
	void (*resolve)(zval *result, const opencl_type *type, uint64_t handle, void *context);
	void *context;
} php_opencl_resolver;

/* Fails, and leaves `result` null, where there is no answer or its size fits no value of the type. */
zend_result php_opencl_convert(
	zval *result, const opencl_type *type, opencl_bytes answer, const php_opencl_resolver *resolver);

/* Gives a string that ends at the first NUL, is trimmed and is valid UTF-8, or null if `bytes` has no value. */
void php_opencl_text(zval *result, opencl_bytes bytes);

/* Gives an int, or a float above PHP_INT_MAX. */
void php_opencl_quantity(zval *result, uint64_t value);

#endif
