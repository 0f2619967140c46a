/* The loader and the drivers inside this process, for opencl.isolate=0 and for computing. */
#ifndef OPENCL_IN_PROCESS_H
#define OPENCL_IN_PROCESS_H

#include "src/core/opencl/probe/icd.h"

/* Asks all drivers in this process. The first call loads those of `icds`, which fixes the list. */
void opencl_in_process_ask(opencl_report *report, const opencl_settings *settings, const opencl_icds *icds);

/* Finds the live handle of a snapshot's device or platform. The first call loads the loader with the drivers that
 * probed well in `snapshot`, which fixes this process's list of drivers. On failure returns NULL and a reason. */
void *opencl_in_process_bind(
	const opencl_settings *settings, const opencl_snapshot *snapshot, const opencl_object *object, const char **reason);

/* Returns the loader's library for opencl_library_symbol(), or NULL until this process has loaded it. */
void *opencl_in_process_loader(void);

/* True in a fork of the process that loaded the drivers, where they cannot be used. */
bool opencl_in_process_is_inherited(void);

/* Tells whether this process has loaded a fixed list of drivers, and so must not share a snapshot with other processes
 * that have its settings. */
static inline bool opencl_in_process_has_own_drivers(const opencl_settings *settings)
{
	return opencl_in_process_loader() && (settings->isolate || opencl_in_process_is_inherited());
}

void opencl_in_process_shutdown(void);

#endif
