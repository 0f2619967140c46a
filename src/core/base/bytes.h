/* Borrowed and owned runs of bytes, and the text in them. */
#ifndef OPENCL_BYTES_H
#define OPENCL_BYTES_H

#include "src/core/base/base.h"

/* Borrowed bytes, which are neither NUL-terminated nor aligned. NULL `data` means no value, which is not the same as an
 * empty one. */
typedef struct {
	const char *data;
	size_t size;
} opencl_bytes;

/* A growing buffer that owns its bytes. Zero it before use. After any append, a NUL follows the data. */
typedef struct {
	char *data;
	size_t size;
	size_t capacity;
} opencl_buffer;

void opencl_buffer_append(opencl_buffer *buffer, const void *data, size_t size);
void opencl_buffer_free(opencl_buffer *buffer);

static inline opencl_bytes opencl_buffer_bytes(const opencl_buffer *buffer)
{
	return (opencl_bytes){buffer->data, buffer->size};
}

opencl_bytes opencl_string_bytes(const char *string);
bool opencl_bytes_equal(opencl_bytes a, opencl_bytes b);

/* Reads a native number of 1, 2, 4 or 8 bytes, and fails on any other size. */
bool opencl_bytes_uint(opencl_bytes bytes, uint64_t *value);

/* Returns the bytes before the first NUL, without the white space around them. */
opencl_bytes opencl_text(opencl_bytes bytes);

/* Copies as much as fits, always with a terminator. Returns `out`. */
char *opencl_text_copy(char *out, size_t room, opencl_bytes text);

#define OPENCL_WHITE_SPACE " \t\n\v\f\r"

/* Removes the next non-empty word from the front of `rest` and gives it trimmed. Returns false at the end. */
bool opencl_next_word(opencl_bytes *rest, const char *separators, opencl_bytes *word);
bool opencl_has_word(opencl_bytes words, opencl_bytes word);

/* Returns the offset of the first `part`, which must not be empty, or the text's size if there is none. */
size_t opencl_position(opencl_bytes text, const char *part);
bool opencl_contains(opencl_bytes text, const char *part);

/* Reads "OpenCL 3.0 …", "OpenCL C 1.2 …" or "1.2". */
bool opencl_parse_version(opencl_bytes text, unsigned *major, unsigned *minor);

#endif
