/* A monitor runs its sources in children, so Windows and macOS have none. */
#include "src/core/sampling/monitor/file.h"
#include "src/core/sampling/monitor/monitor.h"

#ifndef OPENCL_CAN_ISOLATE
#include <errno.h>

opencl_file_fault opencl_file_load(const char *path, size_t most_bytes, opencl_buffer *bytes)
{
	(void) path, (void) most_bytes, (void) bytes;
	return (opencl_file_fault){OPENCL_FILE_ABSENT, 0};
}

int opencl_file_replace(const char *path, opencl_bytes bytes, unsigned mode, int64_t group)
{
	(void) path, (void) bytes, (void) mode, (void) group;
	return ENOSYS;
}

bool opencl_find_group(const char *name, int64_t *id)
{
	(void) name, (void) id;
	return false;
}

char *opencl_run_monitor(const opencl_settings *settings, const opencl_monitor_options *options)
{
	(void) settings, (void) options;
	return opencl_format("The monitor does not run on this system");
}
#endif
