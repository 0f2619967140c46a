/* The side of the runner on which a task's work runs and reports its records. */
#ifndef OPENCL_REPORT_H
#define OPENCL_REPORT_H

#include "src/core/runner/runner.h"

enum {
	OPENCL_RUNNER_STEP, /* body: the step that begins */
	OPENCL_RUNNER_FINISHED,
};

/* Runs the task's work in a child, whose records leave through `send`. */
void opencl_run_in_child(const opencl_task *task, void (*send)(opencl_bytes records));

void opencl_task_fail(opencl_task *task, const opencl_failure *failure);

#endif
