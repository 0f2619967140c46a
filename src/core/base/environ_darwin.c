#include "src/core/base/environment.h"

#ifdef __APPLE__
#include <crt_externs.h>

char ***opencl_environment_address(void)
{
	return _NSGetEnviron();
}
#endif
