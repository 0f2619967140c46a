/* The identity of this process and of others, and the memory that a server's workers share. */
#ifndef OPENCL_PROCESS_H
#define OPENCL_PROCESS_H

#include "src/core/base/base.h"

int opencl_process_id(void);
uint32_t opencl_user_id(void);

/* Returns false where the user has no name. The look-up can load libraries and hang, so call it only in a child. */
bool opencl_user_name(uint32_t id, char *out, size_t room);

/* Hashes what decides which files this process can open: its user, its groups and its root folder. */
uint64_t opencl_process_rights(uint64_t seed);

/* The nanoseconds for which any process has run. Only Linux tells; elsewhere, and for no process, this gives 0. */
uint64_t opencl_process_cpu_time(int pid);

#ifndef _WIN32
/* Maps zeroed memory that later forks share, or returns NULL. Pages cost nothing until they are touched. */
void *opencl_shared_map(size_t size);
void opencl_shared_unmap(void *memory);

/* Unmaps all such memory, and on Linux also opcache's and FPM's, so that a driver in a child cannot corrupt it. */
void opencl_shared_unmap_all(void);

/* Returns 0 once a process has ended. Otherwise returns a stamp that, on Linux, differs from that of any later process
 * with the same pid. */
uint64_t opencl_process_start_stamp(int pid);
#endif

#ifdef OPENCL_CAN_ISOLATE
/* Closes every file descriptor from `first` on. */
void opencl_close_from(int first);

/* Has the kernel kill this process when its parent ends. Only Linux does; elsewhere this does nothing. */
void opencl_end_with_parent(void);
#endif

#endif
