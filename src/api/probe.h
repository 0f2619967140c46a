/* Keeps the thread's machine current: when to probe, what to log, and cl_refresh(). */
#ifndef PHP_OPENCL_PROBE_H
#define PHP_OPENCL_PROBE_H

#include "src/api/call.h"
#include "src/api/machine.h"
#include "src/core/health/doctor.h"

/* The current machine, probed first if that is due. Borrowed until the next call. */
php_opencl_machine *php_opencl_machine_get(void);

/* The same in two halves, for a call that also takes a sample. Between them, the caller renews `request`. */
typedef struct {
	opencl_request request;
	php_opencl_machine *probed; /* if this thread was the one to probe */
	opencl_findings findings; /* of that probe */
} php_opencl_probe;

void php_opencl_probe_begin(php_opencl_probe *probe, const php_opencl_call *call);
php_opencl_machine *php_opencl_probe_end(php_opencl_probe *probe);

void php_opencl_probe_startup(void);
void php_opencl_probe_shutdown(void);

#endif
