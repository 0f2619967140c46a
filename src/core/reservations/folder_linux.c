/* Any user can put anything into the folder. So no link is followed, the only file that is written is one that this
 * call has created, and the only files that are removed are this user's. */
#include "src/core/reservations/folder.h"

#ifdef __linux__
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifndef RENAME_NOREPLACE
#define RENAME_NOREPLACE 1 /* musl lacks it */
#endif

#define NAME_LENGTH 16

/* These bound what another user can make this process read. An entry usually has 200 bytes. */
#define MAX_ENTRY_SIZE (64 << 10)
#define MAX_TOTAL_SIZE (2 << 20)

/* A job's shell redirects the low descriptors, which would close the entry. */
#define LOWEST_DESCRIPTOR 64

/* The folder stays locked for well under a millisecond. In seconds. */
#define LOCK_PAUSE 0.0005

static DIR *open_folder(const char *path)
{
	const int fd = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);

	return fd < 0 ? NULL : fdopendir(fd);
}

/* The folder gets its mode before its name, so that no other user ever finds it closed. */
static DIR *create_folder(const char *path)
{
	char *draft = opencl_format("%s.XXXXXX", path);
	int error = mkdtemp(draft) ? 0 : errno;

	if (!error &&
		(chmod(draft, S_ISVTX | 0777) || syscall(SYS_renameat2, AT_FDCWD, draft, AT_FDCWD, path, RENAME_NOREPLACE))) {
		error = errno;
		rmdir(draft);
	}
	free(draft);
	errno = error;
	return error && error != EEXIST ? NULL : open_folder(path);
}

/* Whether the error comes from what stands under a name, and not from this process or the system. */
static bool is_no_entry(int error)
{
	return error == ENOENT || error == ELOOP || error == EACCES || error == ENXIO || error == EWOULDBLOCK;
}

typedef struct {
	DIR *folder;
	bool removes_ended;
	opencl_entry_visitor visit;
	void *context;
	size_t total_size;
} walk;

static int read_entry(walk *self, const char *name, int fd, const struct stat *file)
{
	self->total_size += (size_t) file->st_size;
	if (self->total_size > MAX_TOTAL_SIZE) {
		return EFBIG;
	}
	char *text = opencl_alloc((size_t) file->st_size, 1);
	const ssize_t size = read(fd, text, (size_t) file->st_size);
	const opencl_entry entry = {name, {text, (size_t) size}, file->st_uid, file->st_mtime};
	const int error = size < 0 ? errno : self->visit(&entry, self->context);

	free(text);
	return error;
}

static int visit_file(walk *self, const char *name)
{
	if (strlen(name) != NAME_LENGTH || strspn(name, "0123456789abcdef") != NAME_LENGTH) {
		return 0;
	}
	const int fd = openat(dirfd(self->folder), name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
	struct stat file;
	int error = 0;

	if (fd < 0) {
		return is_no_entry(errno) ? 0 : errno;
	}
	if (fstat(fd, &file) == 0 && S_ISREG(file.st_mode) && file.st_size <= MAX_ENTRY_SIZE) {
		/* An empty file is not tried, since its creator may be about to lock it. */
		if (file.st_size > 0 && flock(fd, LOCK_SH | LOCK_NB) != 0) {
			error = read_entry(self, name, fd, &file);
		} else if (self->removes_ended && file.st_uid == geteuid()) {
			unlinkat(dirfd(self->folder), name, 0);
		}
	}
	close(fd);
	return error;
}

static int visit_files(walk *self)
{
	/* A folder that can be listed but not entered would otherwise seem to hold no entry. */
	int error = faccessat(dirfd(self->folder), ".", X_OK, AT_EACCESS) ? errno : 0;

	while (!error) {
		errno = 0;
		const struct dirent *item = readdir(self->folder);
		if (!item) {
			return errno;
		}
		error = visit_file(self, item->d_name);
	}
	return error;
}

int opencl_entries_read(const char *path, const char *name, opencl_entry_visitor visit, void *context)
{
	DIR *folder = open_folder(path);

	if (!folder) {
		return errno == ENOENT ? 0 : errno;
	}
	walk self = {folder, false, visit, context, 0};
	const int error = name ? visit_file(&self, name) : visit_files(&self);
	closedir(folder);
	return error;
}

/* A blocking lock would wait for ever for a process that has been stopped. */
static int lock_folder(DIR *folder, double timeout)
{
	const double deadline = opencl_now() + timeout;

	while (flock(dirfd(folder), LOCK_EX | LOCK_NB) != 0) {
		if (errno != EWOULDBLOCK) {
			return errno;
		}
		if (opencl_now() > deadline) {
			return ETIMEDOUT;
		}
		opencl_sleep(LOCK_PAUSE);
	}
	return 0;
}

static int create_entry(DIR *folder, opencl_bytes text, int *descriptor)
{
	char name[NAME_LENGTH + 1];
	uint64_t random;

	if (text.size > MAX_ENTRY_SIZE) {
		return EFBIG;
	}
	if (getrandom(&random, sizeof(random), 0) != sizeof(random)) {
		return errno;
	}
	snprintf(name, sizeof(name), "%0*" PRIx64, NAME_LENGTH, random);

	const int fd = openat(dirfd(folder), name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
	if (fd < 0) {
		return errno;
	}
	errno = ENOSPC; /* a short write sets none */
	const bool is_written = flock(fd, LOCK_EX | LOCK_NB) == 0 && fchmod(fd, 0644) == 0 &&
		write(fd, text.data, text.size) == (ssize_t) text.size;
	*descriptor = is_written ? fcntl(fd, F_DUPFD, LOWEST_DESCRIPTOR) : -1;

	const int error = *descriptor < 0 ? errno : 0;
	close(fd);
	return error;
}

int opencl_entries_add(
	const char *path, opencl_bytes text, double timeout, opencl_entry_visitor visit, void *context, int *descriptor)
{
	DIR *folder = open_folder(path);

	if (!folder && (errno != ENOENT || !(folder = create_folder(path)))) {
		return errno;
	}
	int error = lock_folder(folder, timeout);
	error = error ? error : visit_files(&(walk){folder, true, visit, context, 0});
	error = error ? error : create_entry(folder, text, descriptor);
	closedir(folder);
	return error;
}
#endif
