/* Which environment variables can change what a probe finds. */
#ifndef OPENCL_DRIVER_VARIABLES_H
#define OPENCL_DRIVER_VARIABLES_H

#include "src/core/base/base.h"

/* Hashes only the variables that loaders and drivers are known to read, so that a script's own cause no probe. */
uint64_t opencl_driver_variables_hash(char **environment);

#endif
