/* The ICD loader. These functions run driver code, so call them only in a child or where isolation is off. */
#ifndef OPENCL_LOADER_H
#define OPENCL_LOADER_H

#include "src/core/runner/runner.h"
#include "src/core/opencl/snapshot/format.h"

const char *opencl_loader_name(const opencl_settings *settings);

/* Opens a library that has every symbol of the NULL-terminated list. Otherwise reports why and returns NULL. */
void *opencl_open_checked(opencl_report *report, opencl_load_stage stage, const char *name, const char *const *symbols);

/* Opens the loader. Where that fails, reports a load error and returns NULL. */
void *opencl_loader_open(opencl_report *report, const opencl_settings *settings);

typedef enum {
	/* It chooses the drivers itself: it is a driver, or this process has it loaded and its list may be fixed. */
	OPENCL_LOADER_FIXED,
	/* OCL_ICD_VENDORS chooses its drivers, but its default folder is not known. */
	OPENCL_LOADER_UNKNOWN_FOLDER,
	/* OCL_ICD_VENDORS chooses its drivers, and its default folder is OPENCL_VENDORS_FOLDER. */
	OPENCL_LOADER_STANDARD,
	OPENCL_LOADER_MISSING,
} opencl_loader_kind;

#if defined(__linux__) || defined(_WIN32) || defined(__APPLE__)
#define OPENCL_VENDORS_FOLDER "/etc/OpenCL/vendors"
#else
#define OPENCL_VENDORS_FOLDER "/usr/local/etc/OpenCL/vendors"
#endif

/* Opens the loader and tells its kind, without calling it. */
opencl_loader_kind opencl_loader_inspect(opencl_report *report, const opencl_settings *settings);

/* Loads a driver's library and reports which file it is. Where that fails, reports a load error and returns false. */
bool opencl_driver_check(opencl_report *report, const char *library);

/* Reports all platforms and devices that the loader lists, with all that they answer. */
void opencl_ask_loader(opencl_report *report, const opencl_settings *settings);

#endif
