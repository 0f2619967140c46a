#include "src/core/sampling/reader.h"

#include "src/core/sampling/discovery.h"
#include "src/core/sampling/round.h"

#include <math.h>
#include <stdlib.h>

/* Shares of the time-out. Discovery and a card each get half, so that one hang leaves time for the other cards. */
#define DISCOVERY_SHARE 0.5
#define CARD_SHARE 0.5
/* A card that has had this much and has not answered counts as hung, even where it was cut short. */
#define FAIR_SHARE 0.25
/* After two hangs the whole driver may be wedged. Each card then gets its part of what is left, but at least this. */
#define LEAST_SHARE 0.05
/* It then counts as hung once it has had that, and this many times what it usually takes. */
#define USUAL_TIMES 10
/* A library that has had this much to start counts as hung. A slow discovery may have left it no more. */
#define START_SHARE 0.4

/* Without persistence mode, NVML can take a minute to start on a machine with many cards. These are in seconds. */
#define START_LIMIT 90.0
/* The monitor's pause before it starts a child again, which doubles each time. */
#define FIRST_PAUSE 0.5
#define FIRST_RECHECK_PAUSE 4.0
#define LONGEST_PAUSE 60.0
/* A list of processes that fails costs the monitor a new start of its source, and so is then left alone for long. */
#define PROCESSES_REST 600.0

typedef enum {
	/* A source's cards share a child, since starting a library costs more than all readings. */
	READS_SOURCE,
	/* In the monitor, a card that has hung or crashed that child has one to itself from then on. */
	READS_ONE_CARD,
	/* An open library can go on calling a card lost after it is back, so the monitor asks a new one now and then. */
	RECHECKS_LOST_CARDS,
} child_role;

/* The place of a child, which outlasts each process that fills it. Times are by the runner's clock. */
typedef struct opencl_reader_child {
	opencl_reader *reader;
	child_role role;
	opencl_location card; /* for READS_ONE_CARD */
	opencl_round_plan plan;
	opencl_task task;
	size_t cards_due;
	bool is_running;
	bool is_outdated; /* its cards have changed */
	bool is_starting; /* its library may not have started yet */
	bool has_opened; /* its library has started at least once */
	int start_error;
	unsigned hangs, outside_kills;
	double started_at, step_began_at, pause, due_at;
	double seconds, lost_seconds; /* that its last round took, and that failures have cost the next */
	uint64_t read_in_tick;
	struct opencl_reader_child *next;
} child;

static bool is_monitor(const opencl_reader *reader)
{
	return reader->interval > 0;
}

static double clock_of(const child *self)
{
	return opencl_runner_clock(self->reader->runner);
}

static bool is_stuck(const opencl_gpu *gpu)
{
	const uint64_t step = opencl_card_step(&gpu->location, OPENCL_STEP_CARD);

	return opencl_runner_stuck_child(opencl_source_task_name(gpu->facts.source), step);
}

static bool needs_recheck(const opencl_gpu *gpu)
{
	return opencl_sources[gpu->facts.source]->open &&
		(opencl_state_of(gpu->reading.reason) == OPENCL_STATE_LOST ||
			gpu->reading.reason == OPENCL_REASON_DRIVER_ERROR) &&
		!is_stuck(gpu);
}

static bool is_member(const child *self, const opencl_gpu *gpu)
{
	return self->role == RECHECKS_LOST_CARDS ? gpu->facts.source == self->plan.source && needs_recheck(gpu)
											 : gpu->schedule.child == self;
}

/* Twice what the source's slowest card has needed, within `least` and a card's share. */
static double fair_time(const child *self, double least)
{
	const opencl_sample *sample = &self->reader->sample;

	for (size_t i = 0; i < sample->count; i++) {
		const opencl_gpu *gpu = &sample->gpus[i];
		least = fmax(least, gpu->facts.source == self->plan.source ? 2 * gpu->reading.read_seconds : 0);
	}
	return fmin(least, CARD_SHARE * self->reader->timeout);
}

static double on_step(void *context, uint64_t step)
{
	child *self = context;
	const opencl_reader *reader = self->reader;
	const double part = (reader->deadline - clock_of(self)) / (double) (self->cards_due + 1);

	self->step_began_at = clock_of(self);
	if (step == OPENCL_NO_STEP || self->hangs == 0) {
		return step == OPENCL_NO_STEP ? fmax(START_LIMIT, reader->timeout) : CARD_SHARE * reader->timeout;
	}
	const double fair = FAIR_SHARE * reader->timeout;
	return fair_time(self, self->hangs == 1 ? fair : fmin(fair, fmax(part, LEAST_SHARE * reader->timeout)));
}

/* In a single round each card has one turn, whatever comes of it. */
static void end_turn(child *self, opencl_gpu *gpu)
{
	if (!is_monitor(self->reader) && gpu->schedule.child) {
		gpu->schedule.child = NULL;
		gpu->schedule.has_had_turn = true;
		self->cards_due--;
	}
}

/* A card that a new library reads well is taken from its child, which therefore starts again. */
static void on_recheck_record(void *context, const opencl_record *record)
{
	const child *self = context;
	const opencl_sample *sample = &self->reader->sample;

	for (size_t i = 0; record->tag == OPENCL_PART_READING && !record->number && i < sample->count; i++) {
		if (is_member(self, &sample->gpus[i])) {
			sample->gpus[i].schedule.child = NULL;
		}
	}
}

static void on_record(void *context, const opencl_record *record)
{
	child *self = context;
	opencl_sample *sample = &self->reader->sample;
	opencl_source_status *status = &sample->summary.sources[self->plan.source];
	const size_t count = sample->count;
	opencl_gpu *gpu = opencl_sample_put(sample, record);

	if (gpu && sample->count > count) {
		/* The child has found the card in its library's list, and reads it from now on. */
		gpu->schedule.child = self;
		self->cards_due++;
		opencl_buffer_append(&self->plan.members, &gpu->location, sizeof(gpu->location));
	} else if (gpu && record->tag == OPENCL_PART_READING) {
		end_turn(self, gpu);
	} else if (record->tag == OPENCL_TAG_OPENED) {
		self->has_opened = true;
		self->is_starting = false;
		status->reason =
			self->role == READS_SOURCE && record->number < OPENCL_REASON_COUNT ? record->number : status->reason;
	} else if (record->tag == OPENCL_TAG_SEARCHED) {
		status->hides_cards = record->number != 0;
	} else if (record->tag == OPENCL_TAG_ROUND_END) {
		self->seconds = self->lost_seconds + record->number / 1e6;
		self->lost_seconds = 0;
		self->is_starting = false;
		self->read_in_tick = is_monitor(self->reader) ? opencl_tick(self->reader->interval) : 0;
	}
}

/* Work that was cut short before it had a fair time is not at fault. Its card keeps its last reading. */
static bool is_at_fault(const child *self, const opencl_failure *failure, const opencl_gpu *gpu)
{
	const double timeout = self->reader->timeout, lasted = clock_of(self) - self->step_began_at;
	const double usual = gpu ? gpu->reading.read_seconds : 0;

	if (failure->kind != OPENCL_FAILURE_TIMEOUT) {
		return true;
	}
	if (failure->step == OPENCL_NO_STEP) {
		return lasted >= (self->has_opened ? START_LIMIT : fmin(START_LIMIT, START_SHARE * timeout));
	}
	return lasted >= fair_time(self, FAIR_SHARE * timeout) ||
		(self->hangs > 1 && usual > 0 && lasted >= fmax(LEAST_SHARE * timeout, USUAL_TIMES * usual));
}

/* What hung is left alone for one time-out, or it would slow down every reading of the other cards. Returns whether the
 * cause is now out of the way, so that another child can go on at once. */
static bool record_failure(child *self, const opencl_failure *failure, opencl_gpu *gpu)
{
	opencl_reader *reader = self->reader;
	opencl_source_status *status = &reader->sample.summary.sources[self->plan.source];
	const bool hung = failure->kind == OPENCL_FAILURE_TIMEOUT;
	const opencl_reason reason =
		hung || failure->kind == OPENCL_FAILURE_STUCK ? OPENCL_REASON_TIMEOUT : OPENCL_REASON_CRASHED;
	const double rests_until = hung ? opencl_now() + reader->timeout : 0;

	if (gpu && (uint32_t) failure->step == OPENCL_STEP_PROCESSES) {
		gpu->listing = OPENCL_PROCESSES_FAILED;
		gpu->processes.size = 0;
		gpu->reading.processes_rest_until = is_monitor(reader) ? opencl_now() + PROCESSES_REST : rests_until;
		return true;
	}
	if (gpu) {
		opencl_gpu_reset(gpu, reason);
		gpu->reading.rests_until = rests_until;
		gpu->schedule.has_failed = true;
		return self->role == READS_SOURCE;
	}
	if ((uint32_t) failure->step == OPENCL_STEP_SEARCH) {
		self->plan.search_from = (unsigned) (failure->step >> 32);
		self->plan.searches = self->plan.search_from > 0;
		status->hides_cards = true;
		status->search_rests_until = rests_until;
		return true;
	}
	for (size_t i = 0; i < reader->sample.count; i++) {
		if (is_member(self, &reader->sample.gpus[i])) {
			opencl_gpu_reset(&reader->sample.gpus[i], reason);
		}
	}
	if (self->role == READS_SOURCE) {
		status->reason = reason;
		status->rests_until = rests_until;
	}
	return false;
}

/* Returns whether another child should go on at once. */
static bool handle_failure(child *self, const opencl_failure *failure)
{
	if (failure->kind == OPENCL_FAILURE_NOT_STARTED) {
		self->start_error = failure->code;
		return false;
	}
	if (opencl_failure_is_outside_kill(failure)) {
		return self->outside_kills++ < OPENCL_MAX_OUTSIDE_KILLS;
	}
	opencl_gpu *gpu = opencl_gpu_of_step(&self->reader->sample, failure->step);
	const bool goes_on = !is_at_fault(self, failure, gpu) || record_failure(self, failure, gpu);
	if (gpu) {
		end_turn(self, gpu);
	}
	/* Only a single round has a deadline to share out, and began when its child did. */
	self->hangs += !is_monitor(self->reader) && failure->kind == OPENCL_FAILURE_TIMEOUT;
	self->lost_seconds += clock_of(self) - (is_monitor(self->reader) ? self->step_began_at : self->started_at);
	self->seconds = self->lost_seconds;
	return goes_on;
}

static void report_progress(const opencl_reader *reader)
{
	if (reader->on_progress) {
		reader->on_progress(reader->context);
	}
}

/* A child of the monitor ends by itself where its library did not start. One that worked for a good while starts over
 * with the first pause. */
static void on_done(void *context)
{
	child *self = context;
	const bool is_new_fault = !self->pause || clock_of(self) - self->started_at >= 2 * LONGEST_PAUSE;

	self->is_running = self->is_starting = false;
	if (!self->task.failures || self->role == RECHECKS_LOST_CARDS || !handle_failure(self, self->task.failures)) {
		self->pause = is_new_fault ? FIRST_PAUSE : fmin(2 * self->pause, LONGEST_PAUSE);
		self->due_at = is_monitor(self->reader) ? clock_of(self) + self->pause : INFINITY;
		self->lost_seconds = 0;
	}
	report_progress(self->reader);
}

static void read_rounds(opencl_report *report, const void *context)
{
	opencl_report_rounds(report, &((const child *) context)->plan);
}

static void start(child *self)
{
	static const opencl_listener reading = {on_record, on_step}, rechecking = {on_recheck_record, on_step};
	const opencl_sample *sample = &self->reader->sample;

	self->plan.members.size = 0;
	for (size_t i = 0; i < sample->count; i++) {
		if (is_member(self, &sample->gpus[i])) {
			opencl_buffer_append(&self->plan.members, &sample->gpus[i].location, sizeof(opencl_location));
		}
	}
	opencl_task_free(&self->task);
	self->task = (opencl_task){
		.name = opencl_source_task_name(self->plan.source),
		.work = read_rounds,
		.context = self,
		.listener = self->role == RECHECKS_LOST_CARDS ? &rechecking : &reading,
		.on_done = on_done,
		.deadline = self->reader->deadline,
	};
	self->is_running = true;
	self->is_starting = opencl_sources[self->plan.source]->open && self->role != RECHECKS_LOST_CARDS;
	self->start_error = 0;
	self->started_at = self->step_began_at = clock_of(self);
	opencl_runner_add(self->reader->runner, &self->task);
}

/* Starts of one library queue up in its driver, so several at once would all run into the limit. */
static bool may_start(const child *self)
{
	const opencl_source_status *status = &self->reader->sample.summary.sources[self->plan.source];

	for (const child *other = self->reader->children; other; other = other->next) {
		if (other->is_starting && other->plan.source == self->plan.source) {
			return false;
		}
	}
	return clock_of(self) >= self->due_at && clock_of(self) < self->reader->deadline &&
		status->rests_until <= opencl_now();
}

/* Finds the place, or adds it. */
static child *child_for(opencl_reader *reader, opencl_source_id source, child_role role, const opencl_gpu *gpu)
{
	const opencl_location card = role == READS_ONE_CARD ? gpu->location : (opencl_location){0};
	child **at = &reader->children;

	for (; *at; at = &(*at)->next) {
		if ((*at)->plan.source == source && (*at)->role == role && opencl_location_compare(&(*at)->card, &card) == 0) {
			return *at;
		}
	}
	*at = opencl_alloc(1, sizeof(child));
	**at = (child){reader, role, card,
		.plan = {
			.settings = opencl_runner_settings(reader->runner),
			.source = source,
			.known = &reader->sample,
			.searches = role == READS_SOURCE && opencl_sources[source]->open &&
				reader->sample.summary.sources[source].search_rests_until <= opencl_now(),
			.interval = role == RECHECKS_LOST_CARDS ? 0 : reader->interval,
		}};
	return *at;
}

/* Gives the card to the child that is to read it, unless it rests. */
static void assign(opencl_reader *reader, opencl_gpu *gpu)
{
	const opencl_source_id source = gpu->facts.source;
	const bool is_alone = is_monitor(reader) && gpu->schedule.has_failed;
	const double source_rests_until = is_alone ? 0 : reader->sample.summary.sources[source].rests_until;
	child *self = child_for(reader, source, is_alone ? READS_ONE_CARD : READS_SOURCE, gpu);

	if (!is_monitor(reader) && gpu->schedule.has_had_turn) {
		return;
	}
	if (fmax(gpu->reading.rests_until, source_rests_until) > opencl_now() || is_stuck(gpu)) {
		opencl_gpu_reset(gpu, OPENCL_REASON_TIMEOUT);
		gpu->schedule.child = NULL;
		return;
	}
	if (gpu->schedule.child != self) {
		/* A card that is new or is back need not wait out the pause, unlike one that has only ended its rest. */
		self->due_at = is_monitor(reader) && gpu->reading.reason != OPENCL_REASON_TIMEOUT ? 0 : self->due_at;
		self->is_outdated = true;
	}
	gpu->schedule.child = self;
	self->cards_due++;
	if (is_monitor(reader) && needs_recheck(gpu)) {
		child_for(reader, source, RECHECKS_LOST_CARDS, gpu)->cards_due++;
	}
}

/* A child reads the cards that it was started with, so the monitor starts another when they change. */
static void advance_child(child *self)
{
	opencl_reader *reader = self->reader;

	if (self->role == RECHECKS_LOST_CARDS) {
		if (!self->cards_due || !self->pause) {
			self->pause = FIRST_RECHECK_PAUSE;
			self->due_at = clock_of(self) + FIRST_RECHECK_PAUSE;
		}
	} else if (self->is_running && is_monitor(reader) &&
		(self->is_outdated || self->cards_due != OPENCL_ITEMS(self->plan.members, opencl_location))) {
		opencl_runner_cancel(reader->runner, &self->task);
		self->is_running = self->is_starting = false;
	}
	if (!self->cards_due && !self->plan.searches) {
		return;
	}
	if (!self->is_running && may_start(self)) {
		start(self);
	}
	reader->sample.summary.start_error = self->start_error ? self->start_error : reader->sample.summary.start_error;
}

void opencl_reader_advance(opencl_reader *reader)
{
	opencl_sample_summary *summary = &reader->sample.summary;

	summary->start_error = reader->discovery_error;
	if (!summary->discovered_at) {
		return;
	}
	for (opencl_source_id id = 0; id < OPENCL_SOURCE_COUNT; id++) {
		child_for(reader, id, READS_SOURCE, NULL);
		summary->sources[id].seconds = 0;
	}
	for (child *each = reader->children; each; each = each->next) {
		summary->sources[each->plan.source].seconds +=
			each->role == READS_SOURCE || each->cards_due ? each->seconds : 0;
		each->cards_due = 0;
		each->is_outdated = false;
	}
	for (size_t i = 0; i < reader->sample.count; i++) {
		assign(reader, &reader->sample.gpus[i]);
	}
	for (child *each = reader->children; each; each = each->next) {
		advance_child(each);
	}
}

static void discover(opencl_report *report, const void *context)
{
	opencl_report_discovery(report, opencl_runner_settings(((const opencl_reader *) context)->runner));
}

/* A library may still find its cards where sysfs hangs, so a discovery that failed counts as done. */
static void on_discovered(void *context)
{
	opencl_reader *reader = context;
	opencl_sample_summary *summary = &reader->sample.summary;
	const opencl_task *task = &reader->discovery;
	const opencl_failure *failure = task->failure_count ? &task->failures[task->failure_count - 1] : NULL;

	reader->is_discovering = false;
	reader->discovery_error = failure && failure->kind == OPENCL_FAILURE_NOT_STARTED ? failure->code : 0;
	if (!reader->discovery_error) {
		summary->discovered_at = opencl_now();
		summary->discovery_failed = failure && failure->step == OPENCL_NO_STEP;
	}
	if (!reader->discovery_error && !summary->discovery_failed) {
		opencl_merge_discovery(&reader->sample, opencl_buffer_bytes(&task->records));
	}
	report_progress(reader);
}

void opencl_reader_discover(opencl_reader *reader)
{
	const double now = opencl_runner_clock(reader->runner);

	for (size_t i = 0; i < OPENCL_SOURCE_COUNT; i++) {
		reader->sample.summary.sources[i].search_rests_until = 0;
	}
	opencl_task_free(&reader->discovery);
	reader->discovery = (opencl_task){
		.name = "discovery",
		.work = discover,
		.context = reader,
		.on_done = on_discovered,
		.deadline = now + DISCOVERY_SHARE * fmin(reader->timeout, reader->deadline - now),
	};
	reader->is_discovering = true;
	opencl_runner_add(reader->runner, &reader->discovery);
}

bool opencl_reader_has_read(const opencl_reader *reader, uint64_t tick)
{
	for (const child *each = reader->children; each; each = each->next) {
		if (each->is_running && each->role != RECHECKS_LOST_CARDS && each->read_in_tick < tick) {
			return false;
		}
	}
	return true;
}

double opencl_reader_longest_delay(const opencl_reader *reader)
{
	double round = 0;

	for (size_t i = 0; i < reader->sample.count; i++) {
		round += reader->sample.gpus[i].reading.read_seconds;
	}
	return round + CARD_SHARE * reader->timeout + 2 * reader->interval + 1;
}

void opencl_reader_free(opencl_reader *reader)
{
	for (child *each = reader->children, *next; each; each = next) {
		next = each->next;
		opencl_task_free(&each->task);
		opencl_buffer_free(&each->plan.members);
		free(each);
	}
	opencl_task_free(&reader->discovery);
	opencl_sample_free(&reader->sample);
}
