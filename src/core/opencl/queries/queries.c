#include "src/core/opencl/queries/queries.h"

#include <stdlib.h>
#include <string.h>

const char *opencl_constant_name(const char *group, int64_t value)
{
	for (size_t i = 0; i < opencl_constant_count; i++) {
		if (opencl_constants[i].value == value && strcmp(opencl_constants[i].group, group) == 0) {
			return opencl_constants[i].name;
		}
	}
	return NULL;
}

const opencl_query *opencl_query_find(const opencl_table *table, cl_uint value)
{
	for (size_t i = 0; i < table->count; i++) {
		if (table->queries[i].value == value) {
			return &table->queries[i];
		}
	}
	return NULL;
}

bool opencl_version_is_at_least(opencl_bytes version, unsigned needed_major, unsigned needed_minor)
{
	unsigned major, minor;

	if (!opencl_parse_version(version, &major, &minor) || major == 0) {
		major = 1;
		minor = 0;
	}
	return major > needed_major || (major == needed_major && minor >= needed_minor);
}

bool opencl_query_is_defined(
	const opencl_table *table, const opencl_query *query, opencl_bytes version, opencl_bytes extensions)
{
	unsigned major, minor;

	for (const opencl_query *row = query; row < table->queries + table->count && row->value == query->value; row++) {
		opencl_bytes rest = opencl_string_bytes(row->defined_by), requirement;
		while (opencl_next_word(&rest, " ", &requirement)) {
			if (opencl_parse_version(requirement, &major, &minor) ? opencl_version_is_at_least(version, major, minor)
																  : opencl_has_word(extensions, requirement)) {
				return true;
			}
		}
	}
	return false;
}

bool opencl_query_is_always_listed(const opencl_query *query)
{
	return strcmp(query->defined_by, "1.0") == 0 || strcmp(query->defined_by, "1.1") == 0 ||
		query->value == CL_DEVICE_DOUBLE_FP_CONFIG || query->value == CL_DEVICE_HALF_FP_CONFIG;
}

/* The pointers mean nothing outside this process, so the answer becomes the texts that they point to. */
static cl_int follow_pointers(opencl_buffer *answer, const char *pointers, size_t size)
{
	for (size_t at = 0; at + sizeof(char *) <= size; at += sizeof(char *)) {
		const char *text;
		memcpy(&text, pointers + at, sizeof(text));
		if (!text) {
			continue;
		}
		size_t length = strnlen(text, OPENCL_MAX_ANSWER_SIZE);
		if (answer->size + length >= OPENCL_MAX_ANSWER_SIZE) {
			return CL_OUT_OF_RESOURCES;
		}
		opencl_buffer_append(answer, text, length + 1);
	}
	return CL_SUCCESS;
}

cl_int opencl_query_ask(const opencl_query *query, opencl_getter get, const void *object, opencl_buffer *answer)
{
	/* Some drivers write a type's full width whatever size they named. */
	const size_t slack = 128;
	size_t size = 0;

	answer->size = 0;
	opencl_buffer_append(answer, "", 0);
	cl_int error = get(object, query->value, 0, NULL, &size);
	if (error != CL_SUCCESS || size == 0) {
		return error;
	}
	if (size > OPENCL_MAX_ANSWER_SIZE) {
		return CL_OUT_OF_RESOURCES;
	}

	char *bytes = opencl_alloc(size + slack, 1);
	size_t written = size;
	error = get(object, query->value, size, bytes, &written);
	size = written < size ? written : size;
	if (error == CL_SUCCESS && query->type->shape == OPENCL_SHAPE_STRINGS) {
		error = follow_pointers(answer, bytes, size);
	} else if (error == CL_SUCCESS) {
		opencl_buffer_append(answer, bytes, size);
	}
	free(bytes);
	return error;
}
