#include "src/core/base/base.h"

#ifndef _WIN32
#include <time.h>

static double read_clock(clockid_t clock)
{
	struct timespec time;

	clock_gettime(clock, &time);
	return (double) time.tv_sec + (double) time.tv_nsec / 1e9;
}

double opencl_now(void)
{
	return read_clock(CLOCK_MONOTONIC);
}

double opencl_unix_time(void)
{
	return read_clock(CLOCK_REALTIME);
}

void opencl_sleep(double seconds)
{
	time_t whole = (time_t) seconds;

	nanosleep(&(struct timespec){whole, (long) ((seconds - (double) whole) * 1e9)}, NULL);
}
#endif
