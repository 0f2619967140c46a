#include "src/core/base/system.h"

#ifdef _WIN32
#include <errno.h>

/* Windows has no sysfs and no folder of .icd files, which is all that links and folders are read for. */
int opencl_read_link_name(const char *folder, const char *name, char *out, size_t room)
{
	(void) folder, (void) name, (void) room;
	out[0] = '\0';
	return ENOENT;
}

uint64_t opencl_link_inode(const char *folder, const char *name)
{
	(void) folder;
	(void) name;
	return 0;
}

int opencl_device_minor(const char *folder, const char *name)
{
	(void) folder, (void) name;
	return -1;
}

int opencl_access_error(const char *path)
{
	(void) path;
	return ENOENT;
}

int opencl_list_folder(const char *folder, const char *prefix, const char *suffix, opencl_listing *listing)
{
	(void) folder, (void) prefix, (void) suffix;
	*listing = (opencl_listing){0};
	return ENOENT;
}
#endif
