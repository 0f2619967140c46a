#include "src/core/base/system.h"

#ifndef _WIN32
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/sysmacros.h>
#endif

int opencl_read_link_name(const char *folder, const char *name, char *out, size_t room)
{
	char path[OPENCL_PATH_SIZE], target[OPENCL_PATH_SIZE];

	errno = ENAMETOOLONG;
	const ssize_t size = opencl_path_join(path, folder, name) ? readlink(path, target, sizeof(target) - 1) : -1;
	const int error = size < 0 ? errno : 0;

	target[size < 0 ? 0 : size] = '\0';
	const char *slash = strrchr(target, '/');
	opencl_text_copy(out, room, opencl_string_bytes(slash ? slash + 1 : target));
	return error;
}

uint64_t opencl_link_inode(const char *folder, const char *name)
{
	char path[OPENCL_PATH_SIZE];
	struct stat link;

	return opencl_path_join(path, folder, name) && lstat(path, &link) == 0 ? link.st_ino : 0;
}

int opencl_device_minor(const char *folder, const char *name)
{
	char path[OPENCL_PATH_SIZE];
	struct stat file;

	return opencl_path_join(path, folder, name) && stat(path, &file) == 0 && S_ISCHR(file.st_mode)
		? (int) minor(file.st_rdev)
		: -1;
}

int opencl_access_error(const char *path)
{
	return faccessat(AT_FDCWD, path, R_OK | W_OK, AT_EACCESS) == 0 ? 0 : errno;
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
		if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && opencl_starts_with(name, prefix) &&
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
