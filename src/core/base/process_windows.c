#include "src/core/base/process.h"

#ifdef _WIN32
#include <process.h>

int opencl_process_id(void)
{
	return _getpid();
}

/* No result is shared between processes here, so users need not be told apart. */
uint32_t opencl_user_id(void)
{
	return 0;
}

bool opencl_user_name(uint32_t id, char *out, size_t room)
{
	(void) id, (void) room;
	out[0] = '\0';
	return false;
}

uint64_t opencl_process_rights(uint64_t seed)
{
	return seed;
}
#endif
