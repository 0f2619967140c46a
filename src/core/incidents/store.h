/* The files of incidents and of events. Each holds an array of one struct, and is replaced whole. Every release reads
 * those of every other, so a struct may grow at its end, but nothing in it may move. */
#ifndef OPENCL_STORE_H
#define OPENCL_STORE_H

#include "src/core/base/bytes.h"

/* What stands after the name of the monitor's file in their names, and after that for one that was set aside. */
#define OPENCL_INCIDENTS_SUFFIX ".incidents"
#define OPENCL_EVENTS_SUFFIX ".events"
#define OPENCL_DAMAGED_SUFFIX ".damaged"

#define OPENCL_MAX_STORED_ITEMS 2048
#define OPENCL_BOOT_ID_SIZE 40

/* Starts zeroed, but for `item_size`. */
typedef struct {
	size_t item_size;
	opencl_buffer items;
	char boot_id[OPENCL_BOOT_ID_SIZE]; /* of the boot in which it was written, or "" */
} opencl_store;

typedef enum {
	OPENCL_STORE_ABSENT,
	OPENCL_STORE_GOOD,
	OPENCL_STORE_DAMAGED, /* or unreadable, or not to be trusted */
} opencl_store_state;

void opencl_store_encode(const opencl_store *store, opencl_buffer *file);
/* Safe on any bytes. It leaves no item unless the file is good. */
opencl_store_state opencl_store_decode(opencl_store *store, opencl_bytes file);

/* The file's name is `path` and then `suffix`. */
opencl_store_state opencl_store_load(opencl_store *store, const char *path, const char *suffix);
opencl_store_state opencl_store_check(const char *path, const char *suffix);
/* Sets a damaged file aside first. Returns 0 or an errno. */
int opencl_store_save(const opencl_store *store, const char *path, const char *suffix);

/* Gives the store this boot's id, and returns whether it was written in another. */
bool opencl_store_enter_boot(opencl_store *store, const char *system_root);

/* Returns the name, to be freed, of a file beside the monitor's that is damaged or was set aside as such, or NULL. */
char *opencl_find_damaged_store(const char *monitor_path);
bool opencl_has_damaged_store(const char *monitor_path);

#endif
