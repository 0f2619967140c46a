#include "src/core/base/base.h"

#ifdef _WIN32
#include <windows.h>

double opencl_now(void)
{
	return (double) GetTickCount64() / 1e3;
}

double opencl_unix_time(void)
{
	const double seconds_from_1601_to_1970 = 11644473600.0;
	FILETIME time;

	GetSystemTimeAsFileTime(&time);
	return (double) ((uint64_t) time.dwHighDateTime << 32 | time.dwLowDateTime) / 1e7 - seconds_from_1601_to_1970;
}

void opencl_sleep(double seconds)
{
	Sleep((DWORD) (seconds * 1e3));
}
#endif
