#include "src/core/base/environment.h"

#ifdef OPENCL_CAN_ISOLATE
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

char *opencl_scratch_create(char **environment)
{
	const char *parent = opencl_environment_get(environment, "TMPDIR");
	char *path = opencl_format("%s/php-opencl-XXXXXX", parent ? parent : "/tmp");

	if (!mkdtemp(path)) {
		free(path);
		return NULL;
	}
	return path;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
	(void) status, (void) type, (void) walk;
	remove(path);
	return 0;
}

void opencl_scratch_remove(const char *path)
{
	if (path) {
		nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
	}
}
#endif
