#include "src/core/base/base.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

uint64_t opencl_tick(double interval)
{
	return (uint64_t) (opencl_now() / interval);
}

void opencl_sleep_until_tick(double interval)
{
	const double next = (double) (opencl_tick(interval) + 1) * interval;

	for (double left; (left = next - opencl_now()) > 0;) {
		opencl_sleep(left + 1e-6);
	}
}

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
