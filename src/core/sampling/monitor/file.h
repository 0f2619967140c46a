/* The files that a monitor publishes. Each is replaced whole, by a rename, so a reader needs no lock. */
#ifndef OPENCL_MONITOR_FILE_H
#define OPENCL_MONITOR_FILE_H

#include "src/core/base/bytes.h"

/* What stands after the name of the cards' file in the names of the others. */
#define OPENCL_PROCESSES_SUFFIX ".processes"
#define OPENCL_HISTORY_SUFFIX ".history"

#define OPENCL_FILE_MAGIC "php-gpus"

#define OPENCL_SHORTEST_INTERVAL 0.001
#define OPENCL_LONGEST_INTERVAL 2.0

/* A file is this header and then records. It never leaves the machine, so it is in native byte order. */
typedef struct {
	char magic[8];
	uint64_t layout; /* tells builds whose records differ */
	uint64_t checksum; /* of all that follows */
	double published_at; /* Unix time, since a container's monotonic clock can differ from the host's */
	double interval;
} opencl_file_header;

typedef enum {
	OPENCL_FILE_GOOD,
	OPENCL_FILE_ABSENT,
	OPENCL_FILE_UNREADABLE,
	OPENCL_FILE_NOT_PLAIN,
	OPENCL_FILE_UNTRUSTED,
	OPENCL_FILE_TOO_LARGE,
	OPENCL_FILE_DAMAGED,
	OPENCL_FILE_OTHER_VERSION,
	OPENCL_FILE_STALE,
} opencl_file_fault_kind;

typedef struct {
	opencl_file_fault_kind kind;
	int error; /* the errno of a file that is unreadable */
} opencl_file_fault;

/* Empties the buffer and leaves room for a header, after which the caller appends records. */
void opencl_file_begin(opencl_buffer *file);

/* Fills in the header. */
void opencl_file_seal(opencl_buffer *file, double interval);

/* Checks all that a file's bytes can show, and gives its header and records. Safe on any bytes. */
opencl_file_fault_kind opencl_file_open(opencl_bytes file, opencl_file_header *header, opencl_bytes *records);

/* Reads a file into `bytes`, if only its folder's owner can have written it. It never waits. */
opencl_file_fault opencl_file_load(const char *path, size_t most_bytes, opencl_buffer *bytes);

/* Writes PATH.new and renames it, so that a reader finds the old file or the new one, whole. A `group` of -1 is this
 * process's. Returns 0 or an errno. */
int opencl_file_replace(const char *path, opencl_bytes bytes, unsigned mode, int64_t group);

#endif
