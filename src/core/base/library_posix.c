#include "src/core/base/system.h"

#ifndef _WIN32
#include <dlfcn.h>
#include <pthread.h>

void *opencl_library_open(const char *name)
{
	/* These are the flags with which ocl-icd opens drivers, so whatever loads there loads here. */
	return dlopen(name, RTLD_LAZY | RTLD_LOCAL);
}

void *opencl_library_symbol(void *library, const char *name)
{
	return dlsym(library, name);
}

const char *opencl_library_error(void)
{
	const char *error = dlerror();

	return error ? error : "no reason given";
}

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void opencl_library_lock(void)
{
	pthread_mutex_lock(&lock);
}

void opencl_library_unlock(void)
{
	pthread_mutex_unlock(&lock);
}
#endif
