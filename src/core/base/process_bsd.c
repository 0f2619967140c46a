#include "src/core/base/process.h"

#if defined(OPENCL_CAN_ISOLATE) && !defined(__linux__)
#include <stdlib.h>
#include <unistd.h>

void opencl_close_from(int first)
{
	closefrom(first);
}

void opencl_end_with_parent(void)
{
}
#endif
