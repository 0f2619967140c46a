/* Windows and macOS, whose loaders always run in process and choose the drivers themselves. */
#include "src/core/opencl/probe/host.h"
#include "src/core/opencl/probe/loader_env.h"

#ifndef OPENCL_CAN_ISOLATE
opencl_loader_kind opencl_loader_inspect(opencl_report *report, const opencl_settings *settings)
{
	return opencl_loader_open(report, settings) ? OPENCL_LOADER_FIXED : OPENCL_LOADER_MISSING;
}

bool opencl_driver_check(opencl_report *report, const char *library)
{
	return opencl_open_checked(report, OPENCL_LOAD_LIBRARY, library, (const char *const[]){NULL}) != NULL;
}

void opencl_report_host(opencl_report *report, const opencl_settings *settings, const opencl_icds *icds)
{
	/* Windows and macOS have no sysfs, no device files and no .icd files. */
	(void) report, (void) settings, (void) icds;
}

void opencl_with_loader_env(
	const opencl_settings *settings, const opencl_icds *icds, void (*start)(void *context), void *context)
{
	(void) settings, (void) icds;
	start(context);
}

void opencl_loader_env_shutdown(void)
{
}
#endif
