/* One child's reading of some cards of one source. A sample has one round, and the monitor one in each interval. */
#ifndef OPENCL_ROUND_H
#define OPENCL_ROUND_H

#include "src/core/runner/runner.h"
#include "src/core/gpu/sample.h"
#include "src/core/sources/source.h"

/* What a round reports besides the parts of its cards. */
enum {
	OPENCL_TAG_OPENED = OPENCL_FIRST_FREE_TAG, /* number: why the library did not start, as an opencl_reason */
	OPENCL_TAG_SEARCHED, /* number: whether the library counts cards whose addresses it could not tell */
	OPENCL_TAG_ROUND_END, /* number: the microseconds that it took */
};

/* The kinds of step. A library starts outside of any. */
typedef enum {
	OPENCL_STEP_CARD,
	OPENCL_STEP_PROCESSES,
	OPENCL_STEP_SEARCH, /* the high half is 1 + the index in the source's own list */
} opencl_step_kind;

/* The same in every worker, so that a child that is stuck in it bars only this card. */
uint64_t opencl_card_step(const opencl_location *location, opencl_step_kind kind);

/* The card that a step was about, or NULL. */
opencl_gpu *opencl_gpu_of_step(const opencl_sample *sample, uint64_t step);

/* The name of the tasks that read a source. */
const char *opencl_source_task_name(opencl_source_id source);

typedef struct {
	const opencl_settings *settings;
	opencl_source_id source;
	const opencl_sample *known;
	opencl_buffer members; /* the opencl_location of each card to read */
	bool searches; /* for cards that only the library knows */
	unsigned search_from;
	double interval; /* 0 for one round; otherwise rounds go on until the library fails to start */
} opencl_round_plan;

/* Work for a child. */
void opencl_report_rounds(opencl_report *report, const opencl_round_plan *plan);

void opencl_report_gpu(opencl_report *report, const opencl_gpu *gpu, unsigned parts);

#endif
