/* The folder in which processes of any user tell each other what they have reserved or wait for. An entry is a file
 * that counts while it is locked and not empty. The kernel drops the lock with the last descriptor, so an entry ends
 * with the processes that have it open, however they end. What an entry says is the library's business. */
#ifndef OPENCL_RESERVATIONS_FOLDER_H
#define OPENCL_RESERVATIONS_FOLDER_H

#include "src/core/base/bytes.h"

typedef struct {
	const char *name;
	opencl_bytes text;
	uint32_t user_id;
	int64_t modified_at; /* Unix time */
} opencl_entry;

/* Returns 0 to go on, or an errno that ends the walk. */
typedef int (*opencl_entry_visitor)(const opencl_entry *entry, void *context);

/* Visits the entries that count, or only the named one. A missing folder has none. Returns 0 or an errno. */
int opencl_entries_read(const char *path, const char *name, opencl_entry_visitor visit, void *context);

/* Visits all entries while no other process can add one, and then adds one unless the visitor objected. It makes the
 * folder if need be, and removes this user's entries that have ended. Children inherit the descriptor. Returns 0 or an
 * errno, which is ETIMEDOUT where another process kept the folder locked. */
int opencl_entries_add(
	const char *path, opencl_bytes text, double timeout, opencl_entry_visitor visit, void *context, int *descriptor);

/* Replaces this process with a program from PATH. Its open entries last as long as that program. Returns an errno. */
int opencl_exec_job(char *const *command);

#endif
