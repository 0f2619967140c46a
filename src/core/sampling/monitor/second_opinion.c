#include "src/core/sampling/monitor/second_opinion.h"

/* For how many seconds a card has failed before a child is first started for it. */
#define FIRST_WAIT 4.0

static void read_cards(opencl_report *report, const void *context)
{
	opencl_report_rounds(report, &((const opencl_second_opinion *) context)->plan);
}

static void on_record(void *context, const opencl_record *record)
{
	opencl_second_opinion *self = context;
	const opencl_gpu *gpu = opencl_take_round_record(&self->seen, self->plan.source, record);

	self->found_one_well |= gpu && gpu->reading.reason == OPENCL_REASON_NONE;
}

static double on_step(void *context, uint64_t step)
{
	return step == OPENCL_NO_STEP ? OPENCL_START_LIMIT
								  : ((const opencl_second_opinion *) context)->plan.settings->timeout / 2;
}

static void on_done(void *context)
{
	((opencl_second_opinion *) context)->is_running = false;
}

/* A card that hangs or crashes already gets a new child each time. */
static bool needs_second_opinion(const opencl_gpu *gpu)
{
	const opencl_reason reason = gpu->reading.reason;

	return (opencl_state_of(reason) == OPENCL_STATE_LOST || reason == OPENCL_REASON_DRIVER_ERROR) &&
		!opencl_runner_stuck_child(
			opencl_source_task_name(gpu->facts.source), opencl_card_step(&gpu->location, OPENCL_STEP_CARD));
}

static void start(opencl_second_opinion *self, opencl_runner *runner)
{
	static const opencl_listener listener = {on_record, on_step};

	opencl_task_free(&self->task);
	opencl_sample_clear(&self->seen);
	self->task = (opencl_task){
		.name = opencl_source_task_name(self->plan.source),
		.work = read_cards,
		.context = self,
		.listener = &listener,
		.on_done = on_done,
		.deadline = opencl_runner_clock(runner) + 2 * OPENCL_START_LIMIT,
	};
	self->is_running = true;
	opencl_runner_add(runner, &self->task);
}

bool opencl_second_opinion_tend(
	opencl_second_opinion *self, opencl_runner *runner, const opencl_sample *sample, opencl_source_id source)
{
	const double now = opencl_runner_clock(runner);

	if (self->is_running || !opencl_sources[source]->open) {
		return false;
	}
	self->plan = (opencl_round_plan){opencl_runner_settings(runner), source, sample, .members = self->plan.members};
	self->plan.members.size = 0;
	for (size_t i = 0; i < sample->count; i++) {
		const opencl_gpu *gpu = &sample->gpus[i];
		if (gpu->facts.source == source && needs_second_opinion(gpu)) {
			opencl_buffer_append(&self->plan.members, &gpu->location, sizeof(gpu->location));
		}
	}
	const bool restarts = self->found_one_well && self->plan.members.size > 0;
	self->found_one_well = false;
	if (restarts || self->plan.members.size == 0 || !self->backoff.due_at) {
		self->backoff = (opencl_backoff){now, FIRST_WAIT, now + FIRST_WAIT};
	} else if (now >= self->backoff.due_at) {
		self->backoff.started_at = now;
		opencl_back_off(&self->backoff, now);
		start(self, runner);
	}
	return restarts;
}

void opencl_second_opinion_free(opencl_second_opinion *self)
{
	opencl_task_free(&self->task);
	opencl_buffer_free(&self->plan.members);
	opencl_sample_free(&self->seen);
}
