/* Reads and writes a file. It is copied and not mapped, since a mapped file that is cut would crash the reader. */
#include "src/core/sampling/monitor/file.h"

#ifdef OPENCL_CAN_ISOLATE
#include "src/core/base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Root can write any file anyway. */
static bool is_trusted(const char *path, const struct stat *file)
{
	char copy[OPENCL_PATH_SIZE];
	struct stat folder;

	if (file->st_mode & (S_IWGRP | S_IWOTH)) {
		return false;
	}
	return file->st_uid == 0 ||
		(stat(dirname(opencl_text_copy(copy, sizeof(copy), opencl_string_bytes(path))), &folder) == 0 &&
			folder.st_uid == file->st_uid);
}

static opencl_file_fault read_open_file(int fd, const char *path, size_t most_bytes, opencl_buffer *bytes)
{
	struct stat file;

	/* A file that has just been replaced has no name left. One with several may be another's, linked here. */
	if (fstat(fd, &file) != 0 || !S_ISREG(file.st_mode) || file.st_nlink > 1) {
		return (opencl_file_fault){OPENCL_FILE_NOT_PLAIN, 0};
	}
	if (!is_trusted(path, &file)) {
		return (opencl_file_fault){OPENCL_FILE_UNTRUSTED, 0};
	}
	if ((uint64_t) file.st_size > most_bytes) {
		return (opencl_file_fault){OPENCL_FILE_TOO_LARGE, 0};
	}
	if (bytes->capacity <= (size_t) file.st_size) {
		bytes->capacity = (size_t) file.st_size + 1;
		bytes->data = opencl_resize(bytes->data, bytes->capacity, 1);
	}
	const ssize_t size = read(fd, bytes->data, (size_t) file.st_size);
	bytes->size = size < 0 ? 0 : (size_t) size;
	return size < 0 ? (opencl_file_fault){OPENCL_FILE_UNREADABLE, errno} : (opencl_file_fault){OPENCL_FILE_GOOD, 0};
}

opencl_file_fault opencl_file_load(const char *path, size_t most_bytes, opencl_buffer *bytes)
{
	const int fd = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);

	if (fd >= 0) {
		const opencl_file_fault fault = read_open_file(fd, path, most_bytes, bytes);
		close(fd);
		return fault;
	}
	const int error = errno;
	struct stat file;
	/* A process that is out of descriptors gets that error for a file that is not there, too. */
	if (error == ENOENT || (lstat(path, &file) != 0 && (errno == ENOENT || errno == ENOTDIR))) {
		return (opencl_file_fault){OPENCL_FILE_ABSENT, 0};
	}
	/* These are the answers for a link and for a socket. */
	return (opencl_file_fault){
		error == ELOOP || error == ENXIO ? OPENCL_FILE_NOT_PLAIN : OPENCL_FILE_UNREADABLE, error};
}

static bool write_all(int fd, opencl_bytes bytes)
{
	ssize_t size = 0;

	for (size_t written = 0; written < bytes.size && size >= 0; written += (size_t) size) {
		size = write(fd, bytes.data + written, bytes.size - written);
	}
	return size >= 0;
}

int opencl_file_replace(const char *path, opencl_bytes bytes, unsigned mode, int64_t group)
{
	char *draft = opencl_format("%s.new", path);

	unlink(draft);
	const int fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
	const bool is_done = fd >= 0 && (group < 0 || fchown(fd, (uid_t) -1, (gid_t) group) == 0) &&
		fchmod(fd, mode) == 0 && write_all(fd, bytes) && rename(draft, path) == 0;
	const int error = is_done ? 0 : errno;
	if (fd >= 0) {
		close(fd);
	}
	if (error) {
		unlink(draft);
	}
	free(draft);
	return error;
}
#endif
