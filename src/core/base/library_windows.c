#include "src/core/base/system.h"

#ifdef _WIN32
#include <windows.h>

void *opencl_library_open(const char *name)
{
	/* Never the current folder, which a script may choose. */
	return LoadLibraryExA(name, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
}

void *opencl_library_symbol(void *library, const char *name)
{
	return (void *) GetProcAddress(library, name);
}

const char *opencl_library_error(void)
{
	return GetLastError() == ERROR_MOD_NOT_FOUND ? "it, or a library that it needs, was not found"
												 : "Windows refused it";
}

static SRWLOCK lock = SRWLOCK_INIT;

void opencl_library_lock(void)
{
	AcquireSRWLockExclusive(&lock);
}

void opencl_library_unlock(void)
{
	ReleaseSRWLockExclusive(&lock);
}
#endif
