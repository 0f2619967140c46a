#include "src/core/runner/report.h"

struct opencl_report {
	const opencl_task *task;
	void (*send)(opencl_bytes records); /* NULL in process */
	bool in_step;
	opencl_buffer records;
};

static void flush(opencl_report *report)
{
	if (report->send) {
		report->send(opencl_buffer_bytes(&report->records));
		report->records.size = 0;
	}
}

bool opencl_report_step(opencl_report *report, uint64_t step)
{
	if (!report->send) {
		return true;
	}
	const opencl_task *task = report->task;
	/* The low 32 bits are the step's kind. When time is short, one failure rules out every step of its kind. */
	const uint64_t compared = task->kinds_fail_alike && task->ran_short_of_time ? UINT32_MAX : UINT64_MAX;
	for (size_t i = 0; i < task->failure_count; i++) {
		if ((task->failures[i].step & compared) == (step & compared)) {
			return false;
		}
	}
	report->in_step = step != OPENCL_NO_STEP;
	opencl_record_append(&report->records, OPENCL_RUNNER_TAGS, OPENCL_RUNNER_STEP, &step, sizeof(step));
	flush(report);
	return true;
}

void opencl_report_record(opencl_report *report, uint32_t tag, uint32_t number, const void *body, size_t size)
{
	const opencl_task *task = report->task;

	if (task->listener && !report->send) {
		task->listener->on_record(task->context, &(opencl_record){tag, number, {body, size}});
		return;
	}
	if (!task->listener && report->records.size > OPENCL_MAX_REPORT_SIZE) {
		return;
	}
	opencl_record_append(&report->records, tag, number, body, size);
	/* A step's records go out with the start of the next one, which halves the system calls. */
	if (!report->in_step) {
		flush(report);
	}
}

void opencl_run_in_child(const opencl_task *task, void (*send)(opencl_bytes records))
{
	opencl_report report = {.task = task, .send = send};

	task->work(&report, task->context);
	opencl_record_append(&report.records, OPENCL_RUNNER_TAGS, OPENCL_RUNNER_FINISHED, NULL, 0);
	flush(&report);
	opencl_buffer_free(&report.records);
}

void opencl_run_in_process(opencl_task *task)
{
	opencl_report report = {.task = task};

	task->work(&report, task->context);
	task->records = report.records;
	task->done = true;
	if (report.records.size > OPENCL_MAX_REPORT_SIZE) {
		opencl_task_fail(task, &(opencl_failure){.step = OPENCL_NO_STEP, .kind = OPENCL_FAILURE_TOO_LARGE});
	}
}
