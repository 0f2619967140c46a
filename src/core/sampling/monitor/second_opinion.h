/* A library can go on calling a card lost after it is back. So such cards are read now and then by a new one. */
#ifndef OPENCL_SECOND_OPINION_H
#define OPENCL_SECOND_OPINION_H

#include "src/core/sampling/monitor/backoff.h"
#include "src/core/sampling/round.h"

/* Starts zeroed. It serves one source. */
typedef struct {
	opencl_task task;
	opencl_round_plan plan;
	opencl_backoff backoff;
	opencl_sample seen;
	bool is_running;
	bool found_one_well;
} opencl_second_opinion;

/* Starts a child if one is due. Returns true once a child has read one of the cards, so that the source should restart.
 */
bool opencl_second_opinion_tend(
	opencl_second_opinion *opinion, opencl_runner *runner, const opencl_sample *sample, opencl_source_id source);

/* Call this after the runner is destroyed. */
void opencl_second_opinion_free(opencl_second_opinion *opinion);

#endif
