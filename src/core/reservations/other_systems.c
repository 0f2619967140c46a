/* Only Linux has reservations. Elsewhere nothing is reserved, and nothing can be. */
#include "src/core/reservations/folder.h"

#ifndef __linux__
#include <errno.h>

int opencl_entries_read(const char *path, const char *name, opencl_entry_visitor visit, void *context)
{
	(void) path, (void) name, (void) visit, (void) context;
	return 0;
}

int opencl_entries_add(
	const char *path, opencl_bytes text, double timeout, opencl_entry_visitor visit, void *context, int *descriptor)
{
	(void) path, (void) text, (void) timeout, (void) visit, (void) context, (void) descriptor;
	return ENOSYS;
}

int opencl_exec_job(char *const *command)
{
	(void) command;
	return ENOSYS;
}
#endif
