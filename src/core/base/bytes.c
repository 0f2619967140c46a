#include "src/core/base/bytes.h"

#include <stdlib.h>
#include <string.h>

void opencl_buffer_append(opencl_buffer *buffer, const void *data, size_t size)
{
	if (buffer->size + size >= buffer->capacity) {
		size_t needed = buffer->size + size + 1;
		buffer->capacity = needed > 2 * buffer->capacity ? needed : 2 * buffer->capacity;
		buffer->data = opencl_resize(buffer->data, buffer->capacity, 1);
	}
	if (size > 0) {
		memcpy(buffer->data + buffer->size, data, size);
	}
	buffer->size += size;
	buffer->data[buffer->size] = '\0';
}

void opencl_buffer_free(opencl_buffer *buffer)
{
	free(buffer->data);
	*buffer = (opencl_buffer){0};
}

opencl_bytes opencl_string_bytes(const char *string)
{
	return (opencl_bytes){string, string ? strlen(string) : 0};
}

bool opencl_bytes_equal(opencl_bytes a, opencl_bytes b)
{
	return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

bool opencl_bytes_uint(opencl_bytes bytes, uint64_t *value)
{
	union {
		uint8_t u8;
		uint16_t u16;
		uint32_t u32;
		uint64_t u64;
	} number;

	if (bytes.size != 1 && bytes.size != 2 && bytes.size != 4 && bytes.size != 8) {
		return false;
	}
	memcpy(&number, bytes.data, bytes.size);
	*value = bytes.size == 1 ? number.u8 : bytes.size == 2 ? number.u16 : bytes.size == 4 ? number.u32 : number.u64;
	return true;
}

static bool is_one_of(char c, const char *set)
{
	return c != '\0' && strchr(set, c) != NULL;
}

opencl_bytes opencl_text(opencl_bytes bytes)
{
	bytes.size = bytes.data ? strnlen(bytes.data, bytes.size) : 0;
	while (bytes.size > 0 && is_one_of(bytes.data[0], OPENCL_WHITE_SPACE)) {
		bytes.data++;
		bytes.size--;
	}
	while (bytes.size > 0 && is_one_of(bytes.data[bytes.size - 1], OPENCL_WHITE_SPACE)) {
		bytes.size--;
	}
	return bytes;
}

char *opencl_text_copy(char *out, size_t room, opencl_bytes text)
{
	size_t size = text.size < room ? text.size : room - 1;

	if (size > 0) {
		memmove(out, text.data, size);
	}
	out[size] = '\0';
	return out;
}

bool opencl_next_word(opencl_bytes *rest, const char *separators, opencl_bytes *word)
{
	while (rest->size > 0) {
		size_t size = 0;
		while (size < rest->size && !is_one_of(rest->data[size], separators)) {
			size++;
		}
		*word = opencl_text((opencl_bytes){rest->data, size});
		size += size < rest->size;
		rest->data += size;
		rest->size -= size;
		if (word->size > 0) {
			return true;
		}
	}
	return false;
}

bool opencl_has_word(opencl_bytes words, opencl_bytes word)
{
	if (word.size == 0) {
		return false;
	}
	for (size_t at = 0; at + word.size <= words.size; at++) {
		size_t end = at + word.size;
		if (words.data[at] == word.data[0] && memcmp(words.data + at, word.data, word.size) == 0 &&
			(at == 0 || is_one_of(words.data[at - 1], OPENCL_WHITE_SPACE)) &&
			(end == words.size || is_one_of(words.data[end], OPENCL_WHITE_SPACE))) {
			return true;
		}
	}
	return false;
}

size_t opencl_position(opencl_bytes text, const char *part)
{
	size_t size = strlen(part);

	for (size_t at = 0; at + size <= text.size; at++) {
		if (text.data[at] == part[0] && memcmp(text.data + at, part, size) == 0) {
			return at;
		}
	}
	return text.size;
}

bool opencl_contains(opencl_bytes text, const char *part)
{
	return opencl_position(text, part) < text.size;
}

static bool take_number(opencl_bytes *rest, unsigned *number)
{
	size_t digits = 0;

	for (*number = 0; digits < rest->size && is_one_of(rest->data[digits], "0123456789"); digits++) {
		*number = *number * 10 + (unsigned) (rest->data[digits] - '0');
	}
	rest->data += digits;
	rest->size -= digits;
	return digits > 0 && digits <= 3;
}

bool opencl_parse_version(opencl_bytes text, unsigned *major, unsigned *minor)
{
	opencl_bytes word;

	do {
		if (!opencl_next_word(&text, OPENCL_WHITE_SPACE, &word)) {
			return false;
		}
	} while (
		opencl_bytes_equal(word, opencl_string_bytes("OpenCL")) || opencl_bytes_equal(word, opencl_string_bytes("C")));

	if (!take_number(&word, major) || word.size == 0 || word.data[0] != '.') {
		return false;
	}
	word.data++;
	word.size--;
	return take_number(&word, minor);
}
