#include "src/core/sampling/monitor/watchers.h"

#include "src/core/sampling/monitor/backoff.h"
#include "src/core/sampling/round.h"

#include <math.h>
#include <stdlib.h>

/* A list of processes that hangs or crashes costs its source a new start, and so is then left alone for long. */
#define PROCESSES_REST 600.0

typedef struct watcher {
	opencl_watchers *all;
	opencl_task task;
	opencl_round_plan plan;
	opencl_backoff backoff;
	int start_error;
	bool is_running;
	bool is_starting; /* its library may not have started yet */
	uint64_t read_in_tick;
	/* A card that has hung or crashed its source's child gets one to itself, for good. */
	bool is_for_one_card;
	opencl_location card;
	struct watcher *next;
} watcher;

struct opencl_watchers {
	opencl_runner *runner;
	opencl_sample *sample;
	double interval;
	watcher *first;
	opencl_buffer wanted;
};

static watcher *add_watcher(opencl_watchers *all, opencl_source_id source)
{
	watcher *self = opencl_alloc(1, sizeof(*self)), **end = &all->first;

	self->all = all;
	self->plan = (opencl_round_plan){
		.settings = opencl_runner_settings(all->runner),
		.source = source,
		.known = all->sample,
		.interval = all->interval,
	};
	while (*end) {
		end = &(*end)->next;
	}
	*end = self;
	return self;
}

opencl_watchers *opencl_watchers_create(opencl_runner *runner, opencl_sample *sample, double interval)
{
	opencl_watchers *all = opencl_alloc(1, sizeof(*all));

	*all = (opencl_watchers){runner, sample, .interval = interval};
	for (opencl_source_id id = 0; id < OPENCL_SOURCE_COUNT; id++) {
		const bool has_library = opencl_sources[id]->open != NULL;
		add_watcher(all, id)->plan.searches = has_library;
		sample->summary.sources[id].reason = has_library ? OPENCL_REASON_NOT_SAMPLED : OPENCL_REASON_NONE;
	}
	return all;
}

void opencl_watchers_free(opencl_watchers *all)
{
	for (watcher *self = all->first, *next; self; self = next) {
		next = self->next;
		opencl_task_free(&self->task);
		opencl_buffer_free(&self->plan.members);
		free(self);
	}
	opencl_buffer_free(&all->wanted);
	free(all);
}

static bool has_own_watcher(const opencl_watchers *all, const opencl_gpu *gpu)
{
	for (const watcher *self = all->first; self; self = self->next) {
		if (self->is_for_one_card && self->plan.source == gpu->facts.source &&
			opencl_location_compare(&self->card, &gpu->location) == 0) {
			return true;
		}
	}
	return false;
}

static bool is_member(const watcher *self, const opencl_gpu *gpu)
{
	return gpu->facts.source == self->plan.source &&
		(self->is_for_one_card ? opencl_location_compare(&self->card, &gpu->location) == 0
							   : !has_own_watcher(self->all, gpu));
}

static void list_members(const watcher *self, opencl_buffer *members)
{
	const opencl_sample *sample = self->all->sample;

	members->size = 0;
	opencl_buffer_append(members, "", 0);
	for (size_t i = 0; i < sample->count; i++) {
		const opencl_gpu *gpu = &sample->gpus[i];
		if (is_member(self, gpu)) {
			opencl_buffer_append(members, &gpu->location, sizeof(gpu->location));
		}
	}
}

static void read_cards(opencl_report *report, const void *context)
{
	opencl_report_rounds(report, &((const watcher *) context)->plan);
}

static void on_record(void *context, const opencl_record *record)
{
	watcher *self = context;
	opencl_sample *sample = self->all->sample;
	const size_t count = sample->count;

	opencl_take_round_record(sample, self->plan.source, record);
	self->start_error = 0;
	/* The child has found a card in its library's list, and reads it from now on. */
	if (sample->count != count) {
		list_members(self, &self->plan.members);
	}
	if (record->tag == OPENCL_TAG_ROUND_END) {
		self->read_in_tick = opencl_tick(self->all->interval);
	}
	self->is_starting &= record->tag != OPENCL_TAG_OPENED && record->tag != OPENCL_TAG_ROUND_END;
}

static double card_limit(const opencl_watchers *all)
{
	return opencl_runner_settings(all->runner)->timeout / 2;
}

static double on_step(void *context, uint64_t step)
{
	return step == OPENCL_NO_STEP ? OPENCL_START_LIMIT : card_limit(((const watcher *) context)->all);
}

static void fail_members(const watcher *self, opencl_reason reason)
{
	const opencl_sample *sample = self->all->sample;

	for (size_t i = 0; i < sample->count; i++) {
		opencl_gpu *gpu = &sample->gpus[i];
		if (is_member(self, gpu)) {
			opencl_gpu_reset(gpu, reason);
		}
	}
}

/* Returns whether the cause is now out of the way, so that the next child need not wait. */
static bool blame(watcher *self, const opencl_failure *failure)
{
	opencl_gpu *gpu = opencl_gpu_of_step(self->all->sample, failure->step);

	if (gpu && (uint32_t) failure->step == OPENCL_STEP_PROCESSES) {
		gpu->listing = OPENCL_PROCESSES_FAILED;
		gpu->reading.processes_rest_until = opencl_now() + PROCESSES_REST;
		return true;
	}
	if (gpu) {
		opencl_gpu_reset(gpu, opencl_reason_of_failure(failure));
	}
	if (gpu && !self->is_for_one_card && !has_own_watcher(self->all, gpu)) {
		watcher *own = add_watcher(self->all, self->plan.source);
		own->is_for_one_card = true;
		own->card = gpu->location;
		opencl_back_off(&own->backoff, opencl_runner_clock(self->all->runner));
		return true;
	}
	if ((uint32_t) failure->step == OPENCL_STEP_SEARCH) {
		self->plan.search_from = (unsigned) (failure->step >> 32);
		self->plan.searches = self->plan.search_from > 0;
		return true;
	}
	if (!gpu) {
		self->all->sample->summary.sources[self->plan.source].reason = opencl_reason_of_failure(failure);
		fail_members(self, opencl_reason_of_failure(failure));
	}
	return false;
}

/* A child ends by itself only where its library did not start. */
static void on_done(void *context)
{
	watcher *self = context;
	const opencl_failure *failure = self->task.failures;

	self->is_running = self->is_starting = false;
	if (failure && failure->kind == OPENCL_FAILURE_NOT_STARTED) {
		self->start_error = failure->code;
	} else if (failure && !opencl_failure_is_outside_kill(failure) && blame(self, failure)) {
		return;
	}
	opencl_back_off(&self->backoff, opencl_runner_clock(self->all->runner));
}

/* Starts of one library queue up in its driver, so several at once would all run into the limit. */
static bool may_start(const watcher *self)
{
	for (const watcher *other = self->all->first; other; other = other->next) {
		if (other->is_starting && other->plan.source == self->plan.source) {
			return false;
		}
	}
	return opencl_runner_clock(self->all->runner) >= self->backoff.due_at &&
		!(self->is_for_one_card &&
			opencl_runner_stuck_child(
				opencl_source_task_name(self->plan.source), opencl_card_step(&self->card, OPENCL_STEP_CARD)));
}

static void start(watcher *self)
{
	static const opencl_listener listener = {on_record, on_step};

	opencl_task_free(&self->task);
	self->task = (opencl_task){
		.name = opencl_source_task_name(self->plan.source),
		.work = read_cards,
		.context = self,
		.listener = &listener,
		.on_done = on_done,
		.deadline = INFINITY,
	};
	self->is_running = true;
	self->is_starting = opencl_sources[self->plan.source]->open != NULL;
	self->backoff.started_at = opencl_runner_clock(self->all->runner);
	opencl_runner_add(self->all->runner, &self->task);
}

static void tend(watcher *self, bool restarts)
{
	opencl_buffer *wanted = &self->all->wanted;

	list_members(self, wanted);
	if (self->is_running &&
		(restarts || !opencl_bytes_equal(opencl_buffer_bytes(wanted), opencl_buffer_bytes(&self->plan.members)))) {
		opencl_runner_cancel(self->all->runner, &self->task);
		self->is_running = self->is_starting = false;
	}
	if (restarts) {
		self->backoff = (opencl_backoff){0};
	}
	if (!self->is_running && (wanted->size > 0 || self->plan.searches) && may_start(self)) {
		list_members(self, &self->plan.members);
		start(self);
	}
}

void opencl_watchers_tend(opencl_watchers *all, unsigned restarts)
{
	int32_t *start_error = &all->sample->summary.start_error;

	*start_error = 0;
	for (watcher *self = all->first; self; self = self->next) {
		tend(self, restarts >> self->plan.source & 1);
		*start_error = self->start_error ? self->start_error : *start_error;
	}
}

bool opencl_watchers_have_read(const opencl_watchers *all, uint64_t tick)
{
	for (const watcher *self = all->first; self; self = self->next) {
		if (self->is_running && self->read_in_tick < tick) {
			return false;
		}
	}
	return true;
}

double opencl_watchers_longest_delay(const opencl_watchers *all)
{
	double round = 0;

	for (size_t i = 0; i < all->sample->count; i++) {
		round += all->sample->gpus[i].reading.read_seconds;
	}
	return round + card_limit(all) + 2 * all->interval + 1;
}
