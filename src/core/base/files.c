#include "src/core/base/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool opencl_path_join(char path[OPENCL_PATH_SIZE], const char *folder, const char *name)
{
	return snprintf(path, OPENCL_PATH_SIZE, "%s%s%s", folder, *folder ? "/" : "", name) < OPENCL_PATH_SIZE;
}

int opencl_read_bytes(const char *folder, const char *name, char *out, size_t *size)
{
	char path[OPENCL_PATH_SIZE];
	const size_t room = *size;

	*size = 0;
	if (!opencl_path_join(path, folder, name)) {
		return ENAMETOOLONG;
	}
	FILE *file = fopen(path, "rb");
	if (!file) {
		return errno;
	}
	const size_t read = fread(out, 1, room, file);
	const int error = ferror(file) ? errno : 0;
	fclose(file);
	*size = error ? 0 : read;
	return error;
}

int opencl_read_text(const char *folder, const char *name, char *out, size_t room)
{
	size_t size = room - 1;
	const int error = opencl_read_bytes(folder, name, out, &size);

	opencl_text_copy(out, room, opencl_text((opencl_bytes){out, size}));
	return error;
}

int opencl_read_number(const char *folder, const char *name, int64_t *value)
{
	char text[32], *end;
	int error = opencl_read_text(folder, name, text, sizeof(text));

	if (error) {
		return error;
	}
	errno = 0;
	long long number = strtoll(text, &end, strncmp(text, "0x", 2) == 0 ? 16 : 10);
	if (errno || end == text || *end) {
		return EINVAL;
	}
	*value = number;
	return 0;
}

void opencl_listing_free(opencl_listing *listing)
{
	for (size_t i = 0; i < listing->count; i++) {
		free(listing->names[i]);
	}
	free(listing->names);
	*listing = (opencl_listing){0};
}

bool opencl_starts_with(const char *text, const char *prefix)
{
	return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool opencl_ends_with(const char *text, const char *suffix)
{
	size_t size = strlen(text), suffix_size = strlen(suffix);

	return size >= suffix_size && strcmp(text + size - suffix_size, suffix) == 0;
}
