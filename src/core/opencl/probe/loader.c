#include "src/core/opencl/probe/loader.h"

#include "src/core/base/system.h"
#include "src/core/opencl/snapshot/format.h"

#include <stdlib.h>
#include <string.h>

#if defined(_WIN32)
#define SYSTEM_LOADER "OpenCL.dll"
#elif defined(__APPLE__)
#define SYSTEM_LOADER "/System/Library/Frameworks/OpenCL.framework/OpenCL"
#else
#define SYSTEM_LOADER "libOpenCL.so.1"
#endif

const char *opencl_loader_name(const opencl_settings *settings)
{
	return *settings->library ? settings->library : SYSTEM_LOADER;
}

void *opencl_open_checked(opencl_report *report, opencl_load_stage stage, const char *name, const char *const *symbols)
{
	void *library = opencl_library_open(name);
	char *reason = library ? NULL : opencl_format("%s", opencl_library_error());

	for (; !reason && *symbols; symbols++) {
		if (!opencl_library_symbol(library, *symbols)) {
			reason = opencl_format("%s has no %s()", name, *symbols);
		}
	}
	if (reason) {
		opencl_report_record(report, OPENCL_TAG_LOAD_ERROR, stage, reason, strlen(reason));
		free(reason);
		return NULL;
	}
	return library;
}

void *opencl_loader_open(opencl_report *report, const opencl_settings *settings)
{
	static const char *const symbols[] = {
		"clGetPlatformIDs", "clGetPlatformInfo", "clGetDeviceIDs", "clGetDeviceInfo", NULL};

	return opencl_open_checked(report, OPENCL_LOAD_LOADER, opencl_loader_name(settings), symbols);
}
