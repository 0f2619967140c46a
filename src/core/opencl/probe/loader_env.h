/* Makes the loader in this process load only chosen drivers, and keeps them from replacing the server's signal
 * handlers. The loader reads its variables once, in its first call, so the environment is swapped only for that call.
 */
#ifndef OPENCL_LOADER_ENV_H
#define OPENCL_LOADER_ENV_H

#include "src/core/opencl/probe/icd.h"

/* Calls `start`, which must make the process's first call to the loader. If `icds->searched` is NULL, the loader
 * chooses the drivers. If some must be left out and their list cannot be written, `start` is not called. */
void opencl_with_loader_env(
	const opencl_settings *settings, const opencl_icds *icds, void (*start)(void *context), void *context);

/* Removes the cache folder that PoCL was given, if any. */
void opencl_loader_env_shutdown(void);

#endif
