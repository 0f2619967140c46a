/* Reads one info parameter of a platform or a device, or all of them. The tables of parameters are in
 * src/core/opencl/queries. */
#ifndef PHP_OPENCL_PARAMS_H
#define PHP_OPENCL_PARAMS_H

#include "src/api/globals.h"
#include "src/core/opencl/queries/queries.h"

/* Implements cl_get_platform_info() and cl_get_device_info(). */
void php_opencl_get_info(INTERNAL_FUNCTION_PARAMETERS, int resource_type, opencl_table_id table);

#endif
