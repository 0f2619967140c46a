/* One sample's reading of one source. Its cards share a child, since starting a library costs more than all readings.
 * When a card hangs or crashes that child, a new one reads the cards that are left. */
#ifndef OPENCL_SOURCE_JOB_H
#define OPENCL_SOURCE_JOB_H

#include "src/core/cache/cache.h"
#include "src/core/sampling/round.h"

typedef struct {
	const opencl_renewal *renewal;
	opencl_sample *sample; /* gets what is read */
	opencl_round_plan plan;
	/* Is called each time that a child has ended. */
	void (*on_progress)(void *context);
	void *context;

	/* These start zeroed. */
	bool is_running;
	opencl_task task;
	unsigned stalls;
	bool has_opened;
	unsigned outside_kills;
	double longest_read;
	double step_began_at;
} opencl_source_job;

/* Cards are read in the order in which they are added. */
void opencl_source_job_add(opencl_source_job *job, const opencl_gpu *gpu);

/* Starts no child where there is nothing to read, or while the source rests after a hang. */
void opencl_source_job_start(opencl_source_job *job);
void opencl_source_job_free(opencl_source_job *job);

#endif
