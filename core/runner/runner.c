/* Tasks, and the choice between children and this process. */
#include "core/runner/report.h"

#include <stdlib.h>

void opencl_task_fail(opencl_task *task, const opencl_failure *failure)
{
	task->failures = opencl_resize(task->failures, task->failure_count + 1, sizeof(*failure));
	task->failures[task->failure_count++] = *failure;
	task->done = failure->step == OPENCL_NO_STEP;
}

void opencl_task_free(opencl_task *task)
{
	opencl_buffer_free(&task->records);
	free(task->failures);
	task->failures = NULL;
	task->failure_count = 0;
}

void opencl_run(
	opencl_task *tasks, size_t count, const opencl_settings *settings, void (*progress)(void *context), void *context)
{
#ifdef OPENCL_CAN_ISOLATE
	if (settings->isolate) {
		opencl_run_isolated(tasks, count, settings, progress, context);
		return;
	}
#endif
	(void) settings, (void) progress, (void) context;
	for (size_t i = 0; i < count; i++) {
		opencl_report_in_process(&tasks[i]);
	}
}
