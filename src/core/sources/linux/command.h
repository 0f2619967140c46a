/* A process's program and script. Other arguments can hold secrets, and so can a title that a process gave itself. */
#ifndef OPENCL_COMMAND_H
#define OPENCL_COMMAND_H

#include "src/core/gpu/gpu.h"

/* What /proc/PID calls a process. Each is empty where it cannot be read. */
typedef struct {
	const char
		*executable; /* the file name in the link `exe`, which no title changes, but which other users cannot read */
	const char *comm;
	opencl_bytes cmdline;
} opencl_process_names;

/* Sets the name and the command. A name that the driver gave stays only if it is a plain path. Safe on any bytes. */
void opencl_name_process(const opencl_process_names *names, opencl_process *process);

#endif
