/* One child, as the worker sees it.
 *
 * The worker forks a supervisor, and the supervisor forks the child. The supervisor runs no driver code, so it can
 * always be reaped. That is why a child that survives SIGKILL leaves the worker no zombie, why its signal is known even
 * where the script ignores SIGCHLD, and why it ends when the worker does. */
#ifndef OPENCL_CHILD_H
#define OPENCL_CHILD_H

#include "src/core/runner/runner.h"

enum {
	OPENCL_PIPE_RECORDS,
	OPENCL_PIPE_OUTPUT, /* the child's standard output and standard error */
	OPENCL_PIPE_STATUS, /* from the supervisor; it closes when the supervisor has ended */
	OPENCL_PIPE_LIFELINE, /* to the supervisor; closing it ends the child */
	OPENCL_PIPE_COUNT,
};

/* The supervisor sends one when the child has started, and one when it has ended or is stuck. */
typedef struct {
	int pid;
	int is_last;
	opencl_failure_kind kind;
	int code;
} opencl_child_status;

/* How long a supervisor waits for a killed child to end, in seconds. */
#define OPENCL_KILL_GRACE 0.5

typedef struct {
	int supervisor;
	int fds[OPENCL_PIPE_COUNT]; /* -1 once closed; none blocks */
	char *scratch;
} opencl_child;

/* Returns 0 or an errno. */
int opencl_child_start(opencl_child *child, const opencl_task *task, const opencl_settings *settings);
void opencl_child_close(opencl_child *child, int pipe);

/* Releases all that start took. The supervisor is killed first unless its pipe shows that it has ended. */
void opencl_child_reap(opencl_child *child);

/* The supervisor's main function, which starts with all signals blocked. */
_Noreturn void opencl_supervisor(
	const int fds[OPENCL_PIPE_COUNT], const opencl_task *task, const opencl_settings *settings, const char *scratch);

/* All workers share a list of the running children. Adding returns NULL when it is full, which the others accept. */
typedef struct opencl_registered_child opencl_registered_child;

opencl_registered_child *opencl_child_registry_add(const char *name, int pid, int supervisor);
void opencl_child_registry_note_step(opencl_registered_child *entry, int pid, uint64_t step);
void opencl_child_registry_note_hang(opencl_registered_child *entry, int pid);
void opencl_child_registry_remove(opencl_registered_child *entry, int pid);

/* Returns the pid of a stuck child that prevents the task from starting, or 0. */
int opencl_child_registry_find_stuck(const opencl_task *task);

#endif
