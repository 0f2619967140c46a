#include "src/core/runner/report.h"

#include <stdlib.h>

void opencl_task_fail(opencl_task *task, const opencl_failure *failure)
{
	task->failures = opencl_resize(task->failures, task->failure_count + 1, sizeof(*failure));
	task->failures[task->failure_count++] = *failure;
	task->done = task->listener || failure->step == OPENCL_NO_STEP;
}

void opencl_task_free(opencl_task *task)
{
	opencl_buffer_free(&task->records);
	free(task->failures);
	task->failures = NULL;
	task->failure_count = 0;
}
