/* The texts of sysfs and /proc that are more than one number. All are safe on any bytes, and give NAN for nonsense. */
#ifndef OPENCL_SENSORS_PARSE_H
#define OPENCL_SENSORS_PARSE_H

#include "src/core/base/bytes.h"

#include <math.h>

/* Each takes a word of decimal digits off the front of `rest`. */
bool opencl_next_integer(opencl_bytes *rest, const char *separators, uint64_t *integer);
double opencl_next_number(opencl_bytes *rest, const char *separators);

/* Takes a line that holds a key, the separator and a value off the front of `rest`. */
bool opencl_next_field(opencl_bytes *rest, char separator, opencl_bytes *key, opencl_bytes *value);

/* The value of the first such line with this key, or nothing. */
opencl_bytes opencl_find_field(opencl_bytes text, char separator, const char *key);
double opencl_field_number(opencl_bytes text, char separator, const char *key);

bool opencl_is_word(opencl_bytes text, const char *word);

/* Takes the prefix off the text, if the text starts with it. */
bool opencl_take_prefix(opencl_bytes *text, const char *prefix);

/* The sum of those of the two that are known. */
static inline double opencl_add_known(double a, double b)
{
	return isnan(a) ? b : isnan(b) ? a : a + b;
}

/* A size or a count as the facts keep it: 0 where it is unknown or cannot be one. */
static inline uint64_t opencl_whole(double number)
{
	return number > 0 && number < 0x1p53 ? (uint64_t) number : 0;
}

/* Of a lane's speed in GT/s. */
double opencl_pcie_generation(double gigatransfers);

/* "16.0 GT/s PCIe", or "8 GT/s" before Linux 5.7. */
double opencl_parse_pcie_generation(opencl_bytes text);

/* From 0 to 1, of kgsl's "37 %" or Rockchip's "37@800000000Hz". */
double opencl_parse_load(opencl_bytes text);

/* When a process started, in ticks since the boot, from /proc/PID/stat. */
double opencl_parse_start_ticks(const char *stat);

#endif
