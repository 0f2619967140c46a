/* The tasks of one probe, and how their reports become a snapshot. */
#ifndef OPENCL_PLAN_H
#define OPENCL_PLAN_H

#include "src/core/opencl/probe/probe.h"
#include "src/core/opencl/probe/icd.h"

/* The host's task comes first, then one per driver, and then perhaps one that asks the loader for everything. */
#define OPENCL_HOST_TASK 0
#define OPENCL_MAX_PROBE_TASKS (1 + OPENCL_MAX_DRIVERS + 1)

typedef struct opencl_plan opencl_plan;

typedef struct {
	opencl_plan *plan;
	const opencl_icd *icd; /* NULL for all that the loader lists */
} opencl_driver_job;

struct opencl_plan {
	opencl_probe_options options;
	const opencl_settings *settings; /* the runner's */
	opencl_icds icds;
	opencl_task loader_inspection; /* runs before the others, since the loader's kind decides which they are */
	opencl_task tasks[OPENCL_MAX_PROBE_TASKS];
	opencl_driver_job jobs[OPENCL_MAX_PROBE_TASKS]; /* the context of the task with the same index */
	size_t task_count;
	size_t running;
};

/* Returns bytes that identify the file of the task's library, or no value if it did not load. */
opencl_bytes opencl_library_identity(const opencl_task *task);

/* Tells whether an earlier task has loaded the same file under another name. */
bool opencl_repeats_a_library(const opencl_plan *plan, size_t task);

/* Appends the host's section, and one for each driver that is done. */
void opencl_join(const opencl_plan *plan, opencl_buffer *snapshot);

/* Appends the previous snapshot's drivers: all of them, or only those that failed. */
void opencl_keep_drivers(opencl_bytes previous, bool all, opencl_buffer *snapshot);

/* If a child could not be started and the previous snapshot has devices, appends that snapshot and the failure, and
 * returns true. */
bool opencl_carry_over(const opencl_plan *plan, opencl_buffer *snapshot);

#endif
