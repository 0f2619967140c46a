/* One call from a script that may have to wait for children. */
#ifndef PHP_OPENCL_CALL_H
#define PHP_OPENCL_CALL_H

#include "src/api/globals.h"

/* It must stay where it is. */
typedef struct {
	opencl_settings settings;
	uint64_t key; /* of the settings */
	opencl_call core;
	bool has_bailed_out;
} php_opencl_call;

void php_opencl_call_begin(php_opencl_call *call);

/* Renews what is due, and meanwhile runs the script's signal handlers. A call from such a handler renews nothing. */
void php_opencl_call_renew(php_opencl_call *call, opencl_request *const *requests, size_t count);

/* Does not return if a handler has ended the script with a fatal error. */
void php_opencl_call_end(php_opencl_call *call);

#endif
