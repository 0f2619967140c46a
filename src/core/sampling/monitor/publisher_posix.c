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

/* Readers must be able to enter it, whatever the umask is. Where this fails, errno says why. */
static bool make_folders(const char *folder)
{
	char parent[OPENCL_PATH_SIZE];

	if (access(folder, F_OK) == 0 || errno != ENOENT) {
		return true;
	}
	return make_folders(dirname(opencl_text_copy(parent, sizeof(parent), opencl_string_bytes(folder)))) &&
		(mkdir(folder, 0755) == 0 ? chmod(folder, 0755) == 0 : errno == EEXIST);
}

static bool holds_lock(const opencl_publisher *publisher)
{
	char path[OPENCL_PATH_SIZE];
	struct stat held, named;

	return fstat(publisher->lock, &held) == 0 && lstat(path_with(publisher, LOCK_SUFFIX, path), &named) == 0 &&
		held.st_ino == named.st_ino && held.st_dev == named.st_dev;
}

/* Returns 0 or an errno. The lock's file can go at any time: a monitor that ends removes it, and so may an operator. */
static int take_lock(opencl_publisher *publisher)
{
	char path[OPENCL_PATH_SIZE];

	while (!holds_lock(publisher)) {
		if (!make_folders(dirname(path_with(publisher, "", path)))) {
			return errno;
		}
		const int fd = open(path_with(publisher, LOCK_SUFFIX, path), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
		const int error = fd < 0 || flock(fd, LOCK_EX | LOCK_NB) != 0 ? errno : 0;
		close(error ? fd : publisher->lock);
		if (error) {
			return error;
		}
		publisher->lock = fd;
	}
	return 0;
}

static char *describe_lock_error(const opencl_publisher *publisher, int error)
{
	return error == EWOULDBLOCK
		? opencl_format("Another monitor is already publishing to %s", publisher->options->path)
		: opencl_format("Cannot create %s" LOCK_SUFFIX ": %s", publisher->options->path, strerror(error));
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
	if (stat(folder, &status) == 0 && geteuid() != 0 && status.st_uid != geteuid()) {
		return opencl_format(
			"Readers would ignore %s, because the monitor's user does not own its folder", options->path);
	}
	return NULL;
}

char *opencl_publisher_open(opencl_publisher *publisher, const opencl_monitor_options *options)
{
	char path[OPENCL_PATH_SIZE];
	char *message = check_place(options);

	*publisher = (opencl_publisher){.options = options, .lock = -1};
	const int error = message ? 0 : take_lock(publisher);
	if (message || error) {
		return message ? message : describe_lock_error(publisher, error);
	}
	if (options->group >= 0 && fchown(publisher->lock, (uid_t) -1, (gid_t) options->group) != 0) {
		return opencl_format("The monitor's user is not in the group %lld", (long long) options->group);
	}
	/* A monitor that was killed may have left a list, which this one may not replace. */
	unlink(path_with(publisher, OPENCL_PROCESSES_SUFFIX, path));
	return NULL;
}

/* Writes the records in `file`. Where that fails, it sets a message unless there is one. */
static void write_file(opencl_publisher *publisher, const char *suffix, bool is_private, char **message)
{
	char path[OPENCL_PATH_SIZE];

	opencl_file_seal(&publisher->file, publisher->options->interval);
	const int error = opencl_file_replace(path_with(publisher, suffix, path), opencl_buffer_bytes(&publisher->file),
		is_private ? 0640 : 0644, is_private ? publisher->options->group : -1);
	if (error && !*message) {
		*message = opencl_format("Cannot write %s: %s", path, strerror(error));
	}
}

/* The cards' file comes last, so that whoever finds it also finds the others. */
static char *write_files(opencl_publisher *publisher, const opencl_sample *sample, bool has_new_point)
{
	char *message = NULL;

	if (publisher->options->processes) {
		opencl_file_begin(&publisher->file);
		opencl_sample_write(sample, OPENCL_PART_PROCESSES, &publisher->file);
		write_file(publisher, OPENCL_PROCESSES_SUFFIX, true, &message);
	}
	if (has_new_point || publisher->is_failing) {
		opencl_file_begin(&publisher->file);
		opencl_history_write(&publisher->history, &publisher->file);
		write_file(publisher, OPENCL_HISTORY_SUFFIX, false, &message);
	}
	opencl_file_begin(&publisher->file);
	opencl_sample_write(sample, OPENCL_PART_FACTS | OPENCL_PART_PARTITIONS | OPENCL_PART_READING, &publisher->file);
	write_file(publisher, "", false, &message);
	return message;
}

char *opencl_publish(opencl_publisher *publisher, const opencl_sample *sample)
{
	const opencl_monitor_options *options = publisher->options;
	const bool lost_lock = !holds_lock(publisher);
	const int error = take_lock(publisher);

	if (!error && options->before_publish) {
		sample = options->before_publish(options->context, sample);
	}
	const bool has_new_point = opencl_history_add(&publisher->history, sample, options->interval);
	char *message =
		error ? describe_lock_error(publisher, error) : write_files(publisher, sample, has_new_point || lost_lock);
	if (message && (error == EWOULDBLOCK || error == EROFS || !publisher->has_published)) {
		return message;
	}
	if ((message || lost_lock) && !publisher->is_failing) {
		options->log(message ? message : "Its folder or its lock was deleted, and has been made again");
	}
	publisher->has_published = true;
	publisher->is_failing = message != NULL;
	free(message);
	return NULL;
}

void opencl_publisher_close(opencl_publisher *publisher, bool was_stopped)
{
	static const char *const suffixes[] = {"", OPENCL_PROCESSES_SUFFIX, OPENCL_HISTORY_SUFFIX, LOCK_SUFFIX};
	char path[OPENCL_PATH_SIZE];

	for (size_t i = was_stopped ? 0 : 1; i < OPENCL_COUNT(suffixes) && holds_lock(publisher); i++) {
		unlink(path_with(publisher, suffixes[i], path));
	}
	close(publisher->lock);
	opencl_history_free(&publisher->history);
	opencl_buffer_free(&publisher->file);
}
#endif
