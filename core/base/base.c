#include "core/base/base.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32
#include <windows.h>
#endif

static void *checked(void *memory)
{
	if (!memory) {
		fputs("opencl: out of memory\n", stderr);
		abort();
	}
	return memory;
}

void *opencl_alloc(size_t count, size_t size)
{
	return checked(calloc(count ? count : 1, size));
}

void *opencl_resize(void *memory, size_t count, size_t size)
{
	return checked(count > SIZE_MAX / size ? NULL : realloc(memory, (count ? count : 1) * size));
}

char *opencl_vformat(const char *format, va_list arguments)
{
	va_list again;

	va_copy(again, arguments);
	size_t size = (size_t) vsnprintf(NULL, 0, format, again) + 1;
	va_end(again);

	char *text = opencl_alloc(size, 1);
	vsnprintf(text, size, format, arguments);
	return text;
}

char *opencl_format(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	char *text = opencl_vformat(format, arguments);
	va_end(arguments);
	return text;
}

#ifdef _WIN32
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
#else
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

static uint64_t mix(uint64_t hash, uint64_t word)
{
	hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
	return hash ^ (hash >> 29);
}

uint64_t opencl_hash(uint64_t seed, const void *data, size_t size)
{
	const char *bytes = data;
	uint64_t hash = mix(seed + 1, size), word;

	for (; size >= sizeof(word); bytes += sizeof(word), size -= sizeof(word)) {
		memcpy(&word, bytes, sizeof(word));
		hash = mix(hash, word);
	}
	for (word = 0; size > 0; size--) {
		word = word << 8 | (unsigned char) bytes[size - 1];
	}
	return mix(mix(hash, word), 0);
}
