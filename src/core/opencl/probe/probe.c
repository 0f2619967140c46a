/* Plans and runs a task for each driver, and one for the host. */
#include "src/core/opencl/probe/plan.h"

#include "src/core/base/environment.h"
#include "src/core/opencl/probe/host.h"
#include "src/core/opencl/probe/in_process.h"
#include "src/core/opencl/snapshot/format.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The loader's inspection reports this record, which is not part of a snapshot. */
#define TAG_LOADER_KIND 0

static void inspect_loader(opencl_report *report, const void *context)
{
	const opencl_settings *settings = ((const opencl_plan *) context)->settings;

	opencl_report_record(report, TAG_LOADER_KIND, opencl_loader_inspect(report, settings), NULL, 0);
}

static void look_at_host(opencl_report *report, const void *context)
{
	const opencl_plan *plan = ((const opencl_driver_job *) context)->plan;

	opencl_report_host(report, plan->settings, &plan->icds);
}

static void ask_driver(opencl_report *report, const void *context)
{
	const opencl_driver_job *job = context;
	const opencl_settings *settings = job->plan->settings;
	const opencl_icd *icd = job->icd;

	if (!*icd->library) {
		const char *reason = icd->error ? strerror(icd->error) : "it is empty";
		const opencl_load_stage stage = icd->error == EACCES ? OPENCL_LOAD_ICD_PERMISSION : OPENCL_LOAD_ICD_FILE;
		opencl_report_record(report, OPENCL_TAG_LOAD_ERROR, stage, reason, strlen(reason));
		return;
	}
	if (settings->isolate) {
		/* ocl-icd accepts a library in the first variable. Khronos's loader needs the second. */
		opencl_environment_put("OCL_ICD_VENDORS", icd->library);
		opencl_environment_put("OCL_ICD_FILENAMES", icd->library);
	}
	/* The library is loaded here first, because the loader silently skips one that does not load. */
	if (opencl_driver_check(report, icd->library) && settings->isolate) {
		opencl_ask_loader(report, settings);
	}
}

static void ask_everything(opencl_report *report, const void *context)
{
	const opencl_plan *plan = ((const opencl_driver_job *) context)->plan;
	opencl_icds distinct = {.searched = plan->icds.searched};

	if (plan->settings->isolate && !opencl_in_process_loader()) {
		opencl_ask_loader(report, plan->settings);
		return;
	}
	/* Without isolation the tasks run one after another, so each library has been checked by now. */
	for (size_t i = 1; plan->jobs[i].icd; i++) {
		if (opencl_library_identity(&plan->tasks[i]).data && !opencl_repeats_a_library(plan, i)) {
			distinct.items[distinct.count++] = *plan->jobs[i].icd;
		}
	}
	opencl_in_process_ask(report, plan->settings, &distinct);
}

static void finish(opencl_plan *plan)
{
	const opencl_probe_options *options = &plan->options;
	opencl_buffer snapshot = {0};

	if (opencl_in_process_has_own_drivers(plan->settings)) {
		opencl_join(plan, &snapshot);
		opencl_keep_drivers(options->previous, plan->task_count == 1, &snapshot);
	} else if (!opencl_carry_over(plan, &snapshot)) {
		opencl_join(plan, &snapshot);
	}
	opencl_record_append(&snapshot, OPENCL_TAG_COMPLETE, 0, NULL, 0);
	options->finish(options->renewal, &snapshot, options->context);
}

static void on_task_done(void *context)
{
	opencl_plan *plan = ((opencl_driver_job *) context)->plan;
	opencl_buffer partial = {0};

	if (--plan->running == 0) {
		finish(plan);
		return;
	}
	opencl_join(plan, &partial);
	opencl_renewal_share(plan->options.renewal, opencl_buffer_bytes(&partial));
	opencl_buffer_free(&partial);
}

static opencl_task *plan_task(opencl_plan *plan, const char *name, void (*work)(opencl_report *, const void *))
{
	plan->jobs[plan->task_count].plan = plan;
	plan->tasks[plan->task_count] = (opencl_task){
		.name = name,
		.work = work,
		.context = &plan->jobs[plan->task_count],
		.on_done = on_task_done,
		.deadline = plan->options.renewal->deadline,
	};
	return &plan->tasks[plan->task_count++];
}

static opencl_task *plan_driver(opencl_plan *plan, const opencl_icd *icd)
{
	plan->jobs[plan->task_count].icd = icd;

	opencl_task *task = plan_task(plan, icd ? icd->library : "loader", icd ? ask_driver : ask_everything);
	/* PoCL lists no device without a cache that it can write, and leaves a file there each time it starts. */
	task->scratch_variable = "POCL_CACHE_DIR";
	task->kinds_fail_alike = true;
	return task;
}

static void start_tasks(opencl_plan *plan)
{
	plan->running = plan->task_count;
	for (size_t i = 0; i < plan->task_count; i++) {
		opencl_runner_add(plan->options.renewal->runner, &plan->tasks[i]);
	}
}

static void on_loader_inspected(void *context)
{
	opencl_plan *plan = context;
	opencl_bytes records = opencl_buffer_bytes(&plan->loader_inspection.records);
	opencl_record found;
	const opencl_loader_kind loader =
		opencl_record_take(&records, TAG_LOADER_KIND, &found) ? found.number : OPENCL_LOADER_MISSING;

	opencl_icds_find(&plan->icds, loader, plan->settings->environment);
	for (size_t i = 0; i < plan->icds.count; i++) {
		plan_driver(plan, &plan->icds.items[i]);
	}
	if (loader != OPENCL_LOADER_MISSING && (!plan->icds.searched || !plan->settings->isolate)) {
		plan_driver(plan, NULL);
	}
	start_tasks(plan);
}

void *opencl_probe_start(const opencl_probe_options *options)
{
	opencl_plan *plan = opencl_alloc(1, sizeof(*plan));

	plan->options = *options;
	plan->settings = opencl_runner_settings(options->renewal->runner);
	plan_task(plan, "host", look_at_host);
	if (opencl_in_process_has_own_drivers(plan->settings)) {
		/* NVIDIA's driver lists no device in a fork of a process that uses it. So drivers that this process has loaded
		 * are asked in this process, and a fork of it keeps its previous snapshot. */
		if (!opencl_in_process_is_inherited() || !options->previous.data) {
			plan_driver(plan, NULL)->in_process = true;
		}
		start_tasks(plan);
		return plan;
	}
	plan->loader_inspection = (opencl_task){
		.name = "loader",
		.work = inspect_loader,
		.context = plan,
		.on_done = on_loader_inspected,
		.deadline = options->renewal->deadline,
	};
	opencl_runner_add(options->renewal->runner, &plan->loader_inspection);
	return plan;
}

void opencl_probe_release(void *state)
{
	opencl_plan *plan = state;

	for (size_t i = 0; i < plan->task_count; i++) {
		opencl_task_free(&plan->tasks[i]);
	}
	opencl_task_free(&plan->loader_inspection);
	opencl_icds_free(&plan->icds);
	free(plan);
}
