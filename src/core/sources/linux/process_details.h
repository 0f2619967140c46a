/* Who runs a process, what it runs, since when and for which job, from /proc. */
#ifndef OPENCL_PROCESS_DETAILS_H
#define OPENCL_PROCESS_DETAILS_H

#include "src/core/sources/source.h"

/* Fills in what /proc shows of the process with this pid. It may already have a name from its driver. */
void opencl_describe_process(const opencl_settings *settings, opencl_process *process);

/* False in a container with pids of its own, where /proc lacks the host's processes. */
bool opencl_sees_host_processes(const opencl_settings *settings);

/* Whether the process has a file open whose name starts so. */
bool opencl_process_has_open(const opencl_settings *settings, uint64_t pid, const char *prefix);

#endif
