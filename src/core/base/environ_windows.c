#include "src/core/base/environment.h"

#ifdef _WIN32
#include <stdlib.h>

char ***opencl_environment_address(void)
{
	return &_environ;
}
#endif
