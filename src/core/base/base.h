/* What every part of the core builds on: memory, clocks and hashes. */
#ifndef OPENCL_BASE_H
#define OPENCL_BASE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define OPENCL_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#if defined(__MINGW32__)
/* There "printf" means the formats of Microsoft's old library, which lacks %zu. */
#define OPENCL_PRINTF(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#elif defined(__GNUC__)
#define OPENCL_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define OPENCL_PRINTF(format_at)
#endif

/* Elsewhere there is no fork(), or the system's frameworks do not survive one. */
#if !defined(_WIN32) && !defined(__APPLE__)
#define OPENCL_CAN_ISOLATE 1
#endif

/* These end the process when memory runs out, as Zend's persistent allocator does. free() releases. */
void *opencl_alloc(size_t count, size_t size); /* zeroed; the count may be 0 */
void *opencl_resize(void *memory, size_t count, size_t size);
char *opencl_format(const char *format, ...) OPENCL_PRINTF(1);
char *opencl_vformat(const char *format, va_list arguments);

/* Seconds on a clock that never steps and that all processes share. */
double opencl_now(void);
double opencl_unix_time(void);
void opencl_sleep(double seconds);

/* Which interval of opencl_now() it is. Processes that go by the same interval agree on it. */
uint64_t opencl_tick(double interval);
void opencl_sleep_until_tick(double interval);

/* Not cryptographic. Device ids are made from it, so it must never change. */
uint64_t opencl_hash(uint64_t seed, const void *data, size_t size);

#endif
