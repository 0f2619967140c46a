/* Small files, folders and shared libraries. */
#ifndef OPENCL_SYSTEM_H
#define OPENCL_SYSTEM_H

#include "src/core/base/bytes.h"

#define OPENCL_PATH_SIZE 4096

/* Writes "folder/name", or "name" where the folder is "". Returns false where that is too long. */
bool opencl_path_join(char path[OPENCL_PATH_SIZE], const char *folder, const char *name);

/* Reads up to `*size` bytes of "folder/name", and sets how many there were. Returns 0 or an errno. */
int opencl_read_bytes(const char *folder, const char *name, char *out, size_t *size);

/* Reads the start of "folder/name" as trimmed text. Returns 0, or an errno and leaves "". */
int opencl_read_text(const char *folder, const char *name, char *out, size_t room);

/* Reads a file that holds one decimal or 0x number and nothing else. Returns 0 or an errno (EINVAL: no number). */
int opencl_read_number(const char *folder, const char *name, int64_t *value);

/* Reads the last component of the target of the link "folder/name". Returns 0, or an errno and leaves "". */
int opencl_read_link_name(const char *folder, const char *name, char *out, size_t room);

/* The inode of the link "folder/name" itself, or 0. */
uint64_t opencl_link_inode(const char *folder, const char *name);

/* The minor number of the character device "folder/name", or -1. The device is not opened. */
int opencl_device_minor(const char *folder, const char *name);

/* Returns 0 where this process may read and write the file, or an errno. The file is not opened. */
int opencl_access_error(const char *path);

typedef struct {
	char **names;
	size_t count;
} opencl_listing;

/* Lists, sorted, the entries of a folder that have the prefix and the suffix. Returns 0, or an errno and lists none. */
int opencl_list_folder(const char *folder, const char *prefix, const char *suffix, opencl_listing *listing);
void opencl_listing_free(opencl_listing *listing);

bool opencl_starts_with(const char *text, const char *prefix);
bool opencl_ends_with(const char *text, const char *suffix);

/* Libraries are never unloaded: drivers leave threads and exit handlers behind. */
void *opencl_library_open(const char *name);
void *opencl_library_symbol(void *library, const char *name);
const char *opencl_library_error(void);

/* This process-wide lock is held while a library is started inside PHP's own process. */
void opencl_library_lock(void);
void opencl_library_unlock(void);

#endif
