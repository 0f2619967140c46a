#include "src/core/sampling/monitor/publisher.h"

#ifdef OPENCL_CAN_ISOLATE
#include "src/core/base/system.h"
#include "src/core/sampling/monitor/file.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define LOCK_SUFFIX ".lock"
#define DRAFT_SUFFIX ".new"

bool opencl_find_group(const char *name, int64_t *id)
{
	const struct group *group = getgrnam(name);
	const size_t digits = strspn(name, "0123456789");

	*id = group ? (int64_t) group->gr_gid : strtoll(name, NULL, 10);
	return group || (digits > 0 && digits < 10 && !name[digits]);
}

static char *path_with(const opencl_publisher *publisher, const char *suffix, char out[OPENCL_PATH_SIZE])
{
	snprintf(out, OPENCL_PATH_SIZE, "%s%s", publisher->options->path, suffix);
	return out;
}

/* Readers must be able to enter it, whatever the umask is. Where this fails, the lock's error says why. */
static void make_folders(const char *folder)
{
	char parent[OPENCL_PATH_SIZE];

	if (access(folder, F_OK) != 0 && errno == ENOENT) {
		make_folders(dirname(opencl_text_copy(parent, sizeof(parent), opencl_string_bytes(folder))));
		if (mkdir(folder, 0755) == 0) {
			chmod(folder, 0755);
		}
	}
}

/* A monitor that ends removes the lock's file, so the one that was locked may no longer be the one of that name. */
static char *take_lock(opencl_publisher *publisher)
{
	char path[OPENCL_PATH_SIZE];
	struct stat locked;

	do {
		publisher->lock =
			open(path_with(publisher, LOCK_SUFFIX, path), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
		if (publisher->lock < 0) {
			return opencl_format("Cannot create %s: %s", path, strerror(errno));
		}
		if (flock(publisher->lock, LOCK_EX | LOCK_NB) != 0 || fstat(publisher->lock, &locked) != 0) {
			char *message = errno == EWOULDBLOCK
				? opencl_format("Another monitor is already publishing to %s", publisher->options->path)
				: opencl_format("Cannot lock %s: %s", path, strerror(errno));
			close(publisher->lock);
			return message;
		}
	} while (locked.st_nlink == 0 && close(publisher->lock) == 0);
	return NULL;
}

/* A slip in the path must not cost someone a file. An empty one holds nothing to lose. */
static bool holds_other_data(const char *path)
{
	char start[sizeof(OPENCL_FILE_MAGIC) - 1];
	size_t size = sizeof(start);
	struct stat file;

	if (lstat(path, &file) != 0) {
		return false;
	}
	return !S_ISREG(file.st_mode) || opencl_read_bytes("", path, start, &size) != 0 ||
		memcmp(start, OPENCL_FILE_MAGIC, size) != 0;
}

static char *check_place(const opencl_monitor_options *options)
{
	char copy[OPENCL_PATH_SIZE];
	const char *folder = dirname(opencl_text_copy(copy, sizeof(copy), opencl_string_bytes(options->path)));
	struct stat status;

	if (strlen(options->path) + sizeof(OPENCL_PROCESSES_SUFFIX) > OPENCL_PATH_SIZE) {
		return opencl_format("The file's name is longer than %d bytes", OPENCL_PATH_SIZE - 16);
	}
	if (!options->is_configured && holds_other_data(options->path)) {
		return opencl_format("%s exists, and is not a monitor's file", options->path);
	}
	make_folders(folder);
	if (stat(folder, &status) == 0 && geteuid() != 0 && status.st_uid != geteuid()) {
		return opencl_format(
			"Readers would ignore %s, because the monitor's user does not own its folder", options->path);
	}
	return NULL;
}

static void remove_files(const opencl_publisher *publisher)
{
	static const char *const suffixes[] = {"", OPENCL_PROCESSES_SUFFIX, OPENCL_HISTORY_SUFFIX, DRAFT_SUFFIX};
	char path[OPENCL_PATH_SIZE];

	for (size_t i = 0; i < OPENCL_COUNT(suffixes); i++) {
		unlink(path_with(publisher, suffixes[i], path));
	}
}

char *opencl_publisher_open(opencl_publisher *publisher, const opencl_monitor_options *options)
{
	publisher->options = options;

	char *message = check_place(options);
	message = message ? message : take_lock(publisher);
	if (message) {
		return message;
	}
	/* These are left by a monitor that was killed. */
	remove_files(publisher);
	if (options->group >= 0 && fchown(publisher->lock, (uid_t) -1, (gid_t) options->group) != 0) {
		message = opencl_format("The monitor's user is not in the group %lld", (long long) options->group);
		opencl_publisher_close(publisher);
	}
	return message;
}

static bool write_all(int fd, const opencl_buffer *file)
{
	for (size_t written = 0; written < file->size;) {
		const ssize_t size = write(fd, file->data + written, file->size - written);
		if (size < 0) {
			return false;
		}
		written += (size_t) size;
	}
	return true;
}

static char *replace(opencl_publisher *publisher, const char *suffix, bool is_private)
{
	const int64_t group = is_private ? publisher->options->group : -1;
	char draft[OPENCL_PATH_SIZE], path[OPENCL_PATH_SIZE];

	opencl_file_seal(&publisher->file, publisher->options->interval);
	path_with(publisher, suffix, path);

	const int fd = open(path_with(publisher, DRAFT_SUFFIX, draft), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
	const bool is_done = fd >= 0 && (group < 0 || fchown(fd, (uid_t) -1, (gid_t) group) == 0) &&
		fchmod(fd, is_private ? 0640 : 0644) == 0 && write_all(fd, &publisher->file) && rename(draft, path) == 0;
	char *message = is_done ? NULL : opencl_format("Cannot write %s: %s", path, strerror(errno));
	if (fd >= 0) {
		close(fd);
	}
	return message;
}

/* The cards' file comes last, so that whoever finds it also finds the others. */
char *opencl_publish(opencl_publisher *publisher, const opencl_sample *sample)
{
	char *message = NULL;

	if (publisher->options->processes) {
		opencl_file_begin(&publisher->file);
		opencl_sample_write(sample, OPENCL_PART_PROCESSES, &publisher->file);
		message = replace(publisher, OPENCL_PROCESSES_SUFFIX, true);
	}
	if (!message && opencl_history_add(&publisher->history, sample, publisher->options->interval)) {
		opencl_file_begin(&publisher->file);
		opencl_history_write(&publisher->history, &publisher->file);
		message = replace(publisher, OPENCL_HISTORY_SUFFIX, false);
	}
	opencl_file_begin(&publisher->file);
	opencl_sample_write(sample, OPENCL_PART_FACTS | OPENCL_PART_PARTITIONS | OPENCL_PART_READING, &publisher->file);
	return message ? message : replace(publisher, "", false);
}

void opencl_publisher_close(opencl_publisher *publisher)
{
	char path[OPENCL_PATH_SIZE];

	remove_files(publisher);
	unlink(path_with(publisher, LOCK_SUFFIX, path));
	close(publisher->lock);
	opencl_history_free(&publisher->history);
	opencl_buffer_free(&publisher->file);
}
#endif
