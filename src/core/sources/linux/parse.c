#include "src/core/sources/linux/parse.h"

#include <string.h>

/* strtoull() would take signs and spaces, and needs a terminator. */
bool opencl_next_integer(opencl_bytes *rest, const char *separators, uint64_t *integer)
{
	opencl_bytes word;

	*integer = 0;
	if (!opencl_next_word(rest, separators, &word)) {
		return false;
	}
	for (size_t i = 0; i < word.size; i++) {
		const unsigned digit = (unsigned) (word.data[i] - '0');
		if (digit > 9 || *integer > (UINT64_MAX - digit) / 10) {
			*integer = 0;
			return false;
		}
		*integer = *integer * 10 + digit;
	}
	return true;
}

double opencl_next_number(opencl_bytes *rest, const char *separators)
{
	uint64_t integer;

	return opencl_next_integer(rest, separators, &integer) ? (double) integer : NAN;
}

bool opencl_next_field(opencl_bytes *rest, char separator, opencl_bytes *key, opencl_bytes *value)
{
	opencl_bytes line;

	while (opencl_next_word(rest, "\n", &line)) {
		const char *end = memchr(line.data, separator, line.size);
		if (end) {
			*key = (opencl_bytes){line.data, (size_t) (end - line.data)};
			*value = opencl_text((opencl_bytes){end + 1, line.size - key->size - 1});
			return true;
		}
	}
	return false;
}

opencl_bytes opencl_find_field(opencl_bytes text, char separator, const char *key)
{
	opencl_bytes found, value;

	while (opencl_next_field(&text, separator, &found, &value)) {
		if (opencl_is_word(found, key)) {
			return value;
		}
	}
	return (opencl_bytes){0};
}

double opencl_field_number(opencl_bytes text, char separator, const char *key)
{
	opencl_bytes value = opencl_find_field(text, separator, key);

	return opencl_next_number(&value, " ");
}

bool opencl_is_word(opencl_bytes text, const char *word)
{
	return opencl_bytes_equal(text, opencl_string_bytes(word));
}

bool opencl_take_prefix(opencl_bytes *text, const char *prefix)
{
	const size_t size = strlen(prefix);

	if (text->size < size || memcmp(text->data, prefix, size) != 0) {
		return false;
	}
	*text = (opencl_bytes){text->data + size, text->size - size};
	return true;
}

double opencl_pcie_generation(double gigatransfers)
{
	static const double whole_gigatransfers[] = {2, 5, 8, 16, 32, 64, 128};

	for (size_t i = 0; i < OPENCL_COUNT(whole_gigatransfers); i++) {
		if (floor(gigatransfers) == whole_gigatransfers[i]) {
			return (double) i + 1;
		}
	}
	return NAN;
}

double opencl_parse_pcie_generation(opencl_bytes text)
{
	return opencl_pcie_generation(opencl_next_number(&text, ". "));
}

double opencl_parse_load(opencl_bytes text)
{
	const double percent = opencl_next_number(&text, "%@");

	return percent <= 100 ? percent / 100 : NAN;
}

/* It is the twentieth field after the name, which may itself hold spaces and parentheses. */
double opencl_parse_start_ticks(const char *stat)
{
	const char *name_end = strrchr(stat, ')');
	opencl_bytes rest = opencl_string_bytes(name_end ? name_end + 1 : "");

	for (int field = 1; field < 20; field++) {
		opencl_next_number(&rest, " ");
	}
	return opencl_next_number(&rest, " ");
}
