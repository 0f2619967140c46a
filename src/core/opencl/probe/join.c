/* Joins what a probe's tasks report into a snapshot. */
#include "src/core/opencl/probe/plan.h"

#include "src/core/base/environment.h"
#include "src/core/base/process.h"
#include "src/core/opencl/snapshot/format.h"

#include <stdlib.h>
#include <string.h>

/* Drivers' answers cannot use this much of a snapshot, so that failures and the host's section always fit. */
#define RESERVED_SIZE ((size_t) 1 << 20)
#define MAX_FAILURES_KEPT 32

opencl_bytes opencl_library_identity(const opencl_task *task)
{
	opencl_bytes rest = opencl_buffer_bytes(&task->records);
	opencl_record record;

	return opencl_record_take(&rest, OPENCL_TAG_LIBRARY_IDENTITY, &record) ? record.body : (opencl_bytes){0};
}

bool opencl_repeats_a_library(const opencl_plan *plan, size_t task)
{
	const opencl_bytes identity = opencl_library_identity(&plan->tasks[task]);

	for (size_t i = 1; identity.data && i < task; i++) {
		if (plan->tasks[i].done && opencl_bytes_equal(identity, opencl_library_identity(&plan->tasks[i]))) {
			return true;
		}
	}
	return false;
}

static void append_task(opencl_buffer *snapshot, const opencl_task *task, size_t size_limit)
{
	opencl_bytes rest = opencl_buffer_bytes(&task->records);
	opencl_record record;

	while (opencl_record_next(&rest, &record)) {
		if (snapshot->size + record.body.size > size_limit) {
			opencl_record_append(snapshot, OPENCL_TAG_OVER_LIMIT, 0, NULL, 0);
			break;
		}
		opencl_record_copy(snapshot, &record);
	}
	for (size_t i = 0; i < task->failure_count; i++) {
		if (i < MAX_FAILURES_KEPT || i == task->failure_count - 1) {
			opencl_record_append(snapshot, OPENCL_TAG_FAILURE, 0, &task->failures[i], sizeof(opencl_failure));
		}
	}
}

static void append_driver(opencl_buffer *snapshot, const opencl_icd *icd, const opencl_task *task)
{
	const char *file = icd ? icd->file : "", *library = icd ? icd->library : "";
	char *names = opencl_format("%s%c%s", file, '\0', library);

	opencl_record_append(snapshot, OPENCL_TAG_DRIVER, 0, names, strlen(file) + strlen(library) + 2);
	append_task(snapshot, task, OPENCL_MAX_SNAPSHOT_SIZE - RESERVED_SIZE);
	free(names);
}

static void append_host(opencl_buffer *snapshot, const opencl_plan *plan)
{
	const opencl_settings *settings = plan->settings;
	const opencl_host host = {
		.server = settings->server,
		.user_id = opencl_user_id(),
		.rusticl_is_enabled = opencl_environment_get(settings->environment, "RUSTICL_ENABLE") != NULL,
		.names_its_loader = *settings->library != '\0',
		.timeout = plan->options.renewal->timeout,
	};

	opencl_record_append(snapshot, OPENCL_TAG_HOST, 0, &host, sizeof(host));
	if (plan->icds.searched) {
		opencl_record_append(
			snapshot, OPENCL_TAG_VENDORS, plan->icds.search_error, plan->icds.searched, strlen(plan->icds.searched));
	}
	if (plan->icds.over_limit) {
		opencl_record_append(snapshot, OPENCL_TAG_OVER_LIMIT, 0, NULL, 0);
	}
	append_task(snapshot, &plan->tasks[OPENCL_HOST_TASK], RESERVED_SIZE);
}

void opencl_join(const opencl_plan *plan, opencl_buffer *snapshot)
{
	append_host(snapshot, plan);
	/* Without a usable loader no driver was asked, and the inspection's records hold the reason. */
	if (plan->loader_inspection.done && plan->task_count == 1 && !plan->icds.searched) {
		append_driver(snapshot, NULL, &plan->loader_inspection);
	}
	for (size_t i = 1; i < plan->task_count; i++) {
		if (plan->tasks[i].done && !opencl_repeats_a_library(plan, i)) {
			append_driver(snapshot, plan->jobs[i].icd, &plan->tasks[i]);
		}
	}
}

void opencl_keep_drivers(opencl_bytes previous, bool all, opencl_buffer *snapshot)
{
	opencl_snapshot *old = opencl_snapshot_read(previous);

	for (const opencl_driver *driver = old->drivers; driver < old->drivers + old->driver_count; driver++) {
		if (all || (driver->failed && *driver->file)) {
			opencl_buffer_append(snapshot, driver->records.data, driver->records.size);
		}
	}
	opencl_snapshot_free(old);
}

static const opencl_task *find_unstarted(const opencl_plan *plan)
{
	for (size_t i = 0; i <= plan->task_count; i++) {
		const opencl_task *task = i < plan->task_count ? &plan->tasks[i] : &plan->loader_inspection;
		if (task->failure_count && task->failures[task->failure_count - 1].kind == OPENCL_FAILURE_NOT_STARTED) {
			return task;
		}
	}
	return NULL;
}

/* One request that is short of processes or descriptors must not take the devices from the whole pool. */
bool opencl_carry_over(const opencl_plan *plan, opencl_buffer *snapshot)
{
	const opencl_task *unstarted = find_unstarted(plan);
	opencl_bytes rest = plan->options.previous;
	opencl_record record;

	if (!unstarted || !opencl_record_take(&(opencl_bytes){rest.data, rest.size}, OPENCL_TAG_DEVICE, &record)) {
		return false;
	}
	while (opencl_record_next(&rest, &record) && record.tag != OPENCL_TAG_CARRIED_OVER &&
		record.tag != OPENCL_TAG_COMPLETE) {
		opencl_record_copy(snapshot, &record);
	}
	opencl_record_append(snapshot, OPENCL_TAG_CARRIED_OVER, 0, NULL, 0);
	append_driver(snapshot, NULL,
		&(opencl_task){.failures = &unstarted->failures[unstarted->failure_count - 1], .failure_count = 1});
	return true;
}
