#include "src/core/sampling/source_job.h"

#include <string.h>

#define MAX_OUTSIDE_KILLS 5

static double clock_of(const opencl_source_job *job)
{
	return opencl_runner_clock(job->renewal->runner);
}

static void note_read_time(opencl_source_job *job, const opencl_gpu *gpu)
{
	job->longest_read = gpu->reading.read_seconds > job->longest_read ? gpu->reading.read_seconds : job->longest_read;
}

static size_t count_members(const opencl_source_job *job)
{
	return OPENCL_ITEMS(job->plan.members, opencl_location);
}

static opencl_location *member(const opencl_source_job *job, size_t index)
{
	return (opencl_location *) job->plan.members.data + index;
}

static void remove_member(opencl_source_job *job, const opencl_location *location)
{
	for (size_t i = 0; i < count_members(job); i++) {
		if (opencl_location_compare(member(job, i), location) == 0) {
			job->plan.members.size -= sizeof(*location);
			memmove(member(job, i), member(job, i + 1), job->plan.members.size - i * sizeof(*location));
			return;
		}
	}
}

static void read_source(opencl_report *report, const void *context)
{
	opencl_report_rounds(report, &((const opencl_source_job *) context)->plan);
}

static void on_record(void *context, const opencl_record *record)
{
	opencl_source_job *job = context;
	const opencl_gpu *gpu = opencl_take_round_record(job->sample, job->plan.source, record);

	if (gpu) {
		remove_member(job, &gpu->location);
		note_read_time(job, gpu);
	}
	job->has_opened |= record->tag == OPENCL_TAG_OPENED;
	job->plan.searches &= record->tag != OPENCL_TAG_SEARCHED;
}

static double largest(double a, double b, double c)
{
	return a > b && a > c ? a : b > c ? b : c;
}

/* The time after which a card counts as hung, even if its step was cut short. */
static double fair_time(const opencl_source_job *job)
{
	const double timeout = job->renewal->timeout, wanted = largest(timeout / 4, 2 * job->longest_read, 0);

	return wanted < timeout / 2 ? wanted : timeout / 2;
}

/* A card may take half of the time-out, and once one has hung, a fair time. After two, the whole driver may be wedged,
 * so each gets only its share of what is left. */
static double on_step(void *context, uint64_t step)
{
	opencl_source_job *job = context;
	const opencl_renewal *renewal = job->renewal;
	const double share = (renewal->deadline - clock_of(job)) / (double) (count_members(job) + 1);
	const double shortened = largest(renewal->timeout / 20, share, 2 * job->longest_read);

	job->step_began_at = clock_of(job);
	if (step == OPENCL_NO_STEP || job->stalls == 0) {
		return step == OPENCL_NO_STEP ? renewal->timeout : renewal->timeout / 2;
	}
	return job->stalls > 1 && shortened < fair_time(job) ? shortened : fair_time(job);
}

/* Work that was cut short before it had a fair time is not at fault. Its card keeps its last reading. */
static bool is_at_fault(const opencl_source_job *job, const opencl_failure *failure, const opencl_gpu *gpu)
{
	const double timeout = job->renewal->timeout;
	const double lasted = clock_of(job) - job->step_began_at;

	if (failure->kind != OPENCL_FAILURE_TIMEOUT) {
		return true;
	}
	/* The discovery can take half of the time-out from a library. One that has just started is known to work. */
	if (failure->step == OPENCL_NO_STEP) {
		return !job->has_opened && lasted >= 0.4 * timeout;
	}
	const double usual = gpu ? gpu->reading.read_seconds : 0;
	return lasted >= fair_time(job) || (job->stalls > 1 && usual > 0 && lasted >= largest(timeout / 20, 10 * usual, 0));
}

static void fail_members(opencl_source_job *job, opencl_reason reason)
{
	for (size_t i = 0; i < count_members(job); i++) {
		opencl_gpu_reset(opencl_sample_find(job->sample, member(job, i)), reason);
	}
	job->plan.members.size = 0;
	job->plan.searches = false;
}

/* What hung is left alone for one time-out, or it would slow down every sample of the other cards. */
static void blame(opencl_source_job *job, const opencl_failure *failure)
{
	opencl_sample *sample = job->sample;
	opencl_source_status *status = &sample->summary.sources[job->plan.source];
	opencl_gpu *gpu = opencl_gpu_of_step(sample, failure->step);
	const bool hung = failure->kind == OPENCL_FAILURE_TIMEOUT;
	const double rests_until = hung ? opencl_now() + job->renewal->timeout : 0;

	if (gpu && (uint32_t) failure->step == OPENCL_STEP_CARD) {
		opencl_gpu_reset(gpu, opencl_reason_of_failure(failure));
		gpu->reading.rests_until = rests_until;
	} else if (gpu) {
		gpu->listing = OPENCL_PROCESSES_FAILED;
		gpu->reading.processes_rest_until = rests_until;
	} else if ((uint32_t) failure->step == OPENCL_STEP_SEARCH) {
		job->plan.search_from = (unsigned) (failure->step >> 32);
		job->plan.searches = job->plan.search_from > 0;
		status->hides_cards = true;
		status->search_rests_until = rests_until;
	} else {
		status->reason = opencl_reason_of_failure(failure);
		status->rests_until = rests_until;
		fail_members(job, status->reason);
	}
}

/* Returns whether the cards that are left should be read by another child. */
static bool judge_failure(opencl_source_job *job, const opencl_failure *failure)
{
	if (failure->kind == OPENCL_FAILURE_NOT_STARTED) {
		job->sample->summary.start_error = failure->code;
		return false;
	}
	if (opencl_failure_is_outside_kill(failure)) {
		return job->outside_kills++ < MAX_OUTSIDE_KILLS;
	}
	const opencl_gpu *gpu = opencl_gpu_of_step(job->sample, failure->step);
	if (is_at_fault(job, failure, gpu)) {
		blame(job, failure);
	}
	if (gpu) {
		remove_member(job, &gpu->location);
	}
	job->stalls += failure->kind == OPENCL_FAILURE_TIMEOUT;
	return clock_of(job) < job->renewal->deadline;
}

static void on_done(void *context);

static void start_child(opencl_source_job *job)
{
	static const opencl_listener listener = {on_record, on_step};

	if (count_members(job) == 0 && !job->plan.searches) {
		return;
	}
	opencl_task_free(&job->task);
	job->task = (opencl_task){
		.name = opencl_source_task_name(job->plan.source),
		.work = read_source,
		.context = job,
		.listener = &listener,
		.on_done = on_done,
		.deadline = job->renewal->deadline,
	};
	job->step_began_at = clock_of(job);
	job->is_running = true;
	opencl_runner_add(job->renewal->runner, &job->task);
}

static void on_done(void *context)
{
	opencl_source_job *job = context;

	job->is_running = false;
	if (job->task.failure_count > 0 && judge_failure(job, &job->task.failures[0])) {
		start_child(job);
	}
	job->on_progress(job->context);
}

void opencl_source_job_add(opencl_source_job *job, const opencl_gpu *gpu)
{
	opencl_buffer_append(&job->plan.members, &gpu->location, sizeof(gpu->location));
	note_read_time(job, gpu);
}

void opencl_source_job_start(opencl_source_job *job)
{
	const opencl_source_status *status = &job->sample->summary.sources[job->plan.source];

	job->plan.searches = opencl_sources[job->plan.source]->open && status->search_rests_until <= opencl_now();
	if (status->rests_until > opencl_now()) {
		fail_members(job, OPENCL_REASON_TIMEOUT);
	}
	start_child(job);
}

void opencl_source_job_free(opencl_source_job *job)
{
	opencl_task_free(&job->task);
	opencl_buffer_free(&job->plan.members);
}
