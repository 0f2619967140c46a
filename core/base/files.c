#include "core/base/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef _WIN32
#include <dirent.h>
#include <unistd.h>
#endif

static bool join(char path[OPENCL_PATH_SIZE], const char *folder, const char *name)
{
	return snprintf(path, OPENCL_PATH_SIZE, "%s%s%s", folder, *folder ? "/" : "", name) < OPENCL_PATH_SIZE;
}

int opencl_read_text(const char *folder, const char *name, char *out, size_t room)
{
	char path[OPENCL_PATH_SIZE];

	out[0] = '\0';
	if (!join(path, folder, name)) {
		return ENAMETOOLONG;
	}
	FILE *file = fopen(path, "rb");
	if (!file) {
		return errno;
	}
	size_t size = fread(out, 1, room - 1, file);
	int error = ferror(file) ? errno : 0;
	fclose(file);
	opencl_text_copy(out, room, opencl_text((opencl_bytes){out, error ? 0 : size}));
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

bool opencl_ends_with(const char *text, const char *suffix)
{
	size_t size = strlen(text), suffix_size = strlen(suffix);

	return size >= suffix_size && strcmp(text + size - suffix_size, suffix) == 0;
}

#ifdef _WIN32
/* Windows has no sysfs and no folder of .icd files, which is all that links and folders are read for. */
void opencl_read_link_name(const char *folder, const char *name, char *out, size_t room)
{
	(void) folder, (void) name, (void) room;
	out[0] = '\0';
}

int opencl_list_folder(const char *folder, const char *prefix, const char *suffix, opencl_listing *listing)
{
	(void) folder, (void) prefix, (void) suffix;
	*listing = (opencl_listing){0};
	return ENOENT;
}
#else
void opencl_read_link_name(const char *folder, const char *name, char *out, size_t room)
{
	char path[OPENCL_PATH_SIZE], target[OPENCL_PATH_SIZE];
	ssize_t size = join(path, folder, name) ? readlink(path, target, sizeof(target) - 1) : -1;

	target[size < 0 ? 0 : size] = '\0';
	const char *slash = strrchr(target, '/');
	opencl_text_copy(out, room, opencl_string_bytes(slash ? slash + 1 : target));
}

static int compare_names(const void *a, const void *b)
{
	return strcmp(*(char *const *) a, *(char *const *) b);
}

int opencl_list_folder(const char *folder, const char *prefix, const char *suffix, opencl_listing *listing)
{
	*listing = (opencl_listing){0};
	DIR *entries = opendir(folder);
	if (!entries) {
		return errno;
	}
	for (const struct dirent *entry; (entry = readdir(entries));) {
		const char *name = entry->d_name;
		if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && strncmp(name, prefix, strlen(prefix)) == 0 &&
			opencl_ends_with(name, suffix)) {
			listing->names = opencl_resize(listing->names, listing->count + 1, sizeof(char *));
			listing->names[listing->count++] = opencl_format("%s", name);
		}
	}
	closedir(entries);
	if (listing->count > 1) {
		qsort(listing->names, listing->count, sizeof(char *), compare_names);
	}
	return 0;
}
#endif
