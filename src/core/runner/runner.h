/* Runs work that may crash, exit, print or hang, each task in a child, all at once.
 *
 * Work reports records, and may divide itself into steps, so that a fault can be traced to one of them. Without
 * isolation the same work runs in this process, with none of this protection. */
#ifndef OPENCL_RUNNER_H
#define OPENCL_RUNNER_H

#include "src/core/base/records.h"
#include "src/core/base/settings.h"

typedef struct opencl_report opencl_report;

/* Tags from here on are the runner's own. */
#define OPENCL_RUNNER_TAGS 0xFFFF0000U

#define OPENCL_NO_STEP UINT64_MAX

/* A task that reports more is cut short. */
#define OPENCL_MAX_REPORT_SIZE ((size_t) 8 << 20)

/* Begins a step, which lasts until the next call; OPENCL_NO_STEP only ends one. The low 32 bits are the step's kind.
 * Returns false for a step that must be skipped because it failed before. */
bool opencl_report_step(opencl_report *report, uint64_t step);

void opencl_report_record(opencl_report *report, uint32_t tag, uint32_t number, const void *body, size_t size);

typedef enum {
	OPENCL_FAILURE_SIGNAL, /* code: the signal */
	OPENCL_FAILURE_EXIT, /* code: the exit status */
	OPENCL_FAILURE_TIMEOUT,
	OPENCL_FAILURE_STUCK, /* code: the pid of an earlier child of this name, which SIGKILL has not ended */
	OPENCL_FAILURE_NOT_STARTED, /* code: errno */
	OPENCL_FAILURE_TOO_LARGE,
} opencl_failure_kind;

#define OPENCL_OUTPUT_SIZE 400

typedef struct {
	uint64_t step;
	uint32_t kind; /* an opencl_failure_kind */
	int32_t code;
	char output[OPENCL_OUTPUT_SIZE]; /* the end of what the child printed */
} opencl_failure;

/* Work whose child was killed from outside gets this many more tries. */
#define OPENCL_MAX_OUTSIDE_KILLS 5

/* Tells whether an operator or the kernel killed the child, which says nothing about its work. */
bool opencl_failure_is_outside_kill(const opencl_failure *failure);

/* A task without a listener keeps its records. When its child dies or stalls in a step, a new child starts over and
 * skips that step. A step may take half of the time that is left, or a twentieth of the time-out once another step of
 * its kind has stalled.
 *
 * A task with a listener hands over each record as it arrives, and ends with its first child. */
typedef struct {
	void (*on_record)(void *context, const opencl_record *record);
	/* Returns how many seconds the step may take. */
	double (*on_step)(void *context, uint64_t step);
} opencl_listener;

typedef struct opencl_task {
	/* The name is the same in every worker. No child starts while an earlier one of this name is stuck. */
	const char *name;
	/* The work must call nothing of Zend, and its context must point to none of PHP's memory. */
	void (*work)(opencl_report *report, const void *context);
	void *context;
	const opencl_listener *listener;
	/* This may be NULL. It may add tasks, this one included. */
	void (*on_done)(void *context);
	/* The deadline goes by opencl_runner_clock(). */
	double deadline;
	/* This may be NULL. If the variable is unset, it gets a private folder that lasts as long as the child. */
	const char *scratch_variable;
	/* Once time runs short, skip all steps of a kind that has failed. A query that crashes on one device tends to on
	 * all. */
	bool kinds_fail_alike;
	/* Run the work in this process, whatever the settings say. */
	bool in_process;

	/* The rest are the results, which must start zeroed. */
	bool done;
	bool ran_short_of_time;
	opencl_buffer records; /* of the attempt that got furthest */
	/* Without a listener, a failure with OPENCL_NO_STEP is the last one, and means that the work did not finish. */
	opencl_failure *failures;
	size_t failure_count;
} opencl_task;

void opencl_task_free(opencl_task *task);

/* Runs a task's work here and now. It does not call `on_done`. */
void opencl_run_in_process(opencl_task *task);

typedef struct opencl_runner opencl_runner;

opencl_runner *opencl_runner_create(const opencl_settings *settings);

/* Ends the children that still run, and leaves no child or descriptor. It calls no `on_done`. */
void opencl_runner_destroy(opencl_runner *runner);

/* Returns the runner's own copy of the settings, which is the only one that work may use. */
const opencl_settings *opencl_runner_settings(const opencl_runner *runner);

/* Seconds since the runner was created, less the time for which this process was paused. Deadlines go by this clock, so
 * that a stopped or frozen worker does not take its own delay for a driver's. */
double opencl_runner_clock(const opencl_runner *runner);

/* The task must stay where it is until it is done or cancelled. Its callbacks run in opencl_runner_wait(). */
void opencl_runner_add(opencl_runner *runner, opencl_task *task);

/* Ends a task's child without calling `on_done`. Not for use in a callback. */
void opencl_runner_cancel(opencl_runner *runner, opencl_task *task);

/* Waits until a child has sent something, a signal arrives or the seconds have passed, and advances all tasks. */
void opencl_runner_wait(opencl_runner *runner, double seconds);

/* Returns the pid of a child of this name that hung in this step and that SIGKILL has not ended, or 0. */
int opencl_runner_stuck_child(const char *name, uint64_t step);

/* Maps the list of children that all workers share. Call before the server forks. */
void opencl_runner_startup(void);
void opencl_runner_shutdown(void);

#endif
