#include "src/core/base/environment.h"

#ifdef OPENCL_CAN_ISOLATE
#include <dlfcn.h>

/* PHP loads extensions with RTLD_DEEPBIND, which would bind `environ` to libc's own variable. That variable is unused
 * where the PHP binary has a copy relocation for it, as most builds from source do. */
char ***opencl_environment_address(void)
{
	static char ***volatile address;

	if (!address) {
		address = dlsym(dlopen(NULL, RTLD_LAZY), "environ");
	}
	return address;
}
#endif
