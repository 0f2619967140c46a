/* How long a child may take to start, and the growing pause before one that has ended is started again. Times are by
 * the runner's clock. */
#ifndef OPENCL_BACKOFF_H
#define OPENCL_BACKOFF_H

/* Without persistence mode, NVML can take a minute to start on a machine with many cards. In seconds. */
#define OPENCL_START_LIMIT 90.0

#define OPENCL_FIRST_PAUSE 0.5
#define OPENCL_LONGEST_PAUSE 60.0

/* Starts zeroed. */
typedef struct {
	double started_at;
	double pause;
	double due_at;
} opencl_backoff;

/* A child that has worked for a good while starts over with the first pause. */
static inline void opencl_back_off(opencl_backoff *backoff, double now)
{
	const double doubled = 2 * backoff->pause < OPENCL_LONGEST_PAUSE ? 2 * backoff->pause : OPENCL_LONGEST_PAUSE;

	backoff->pause = doubled > 0 && now - backoff->started_at < 2 * OPENCL_LONGEST_PAUSE ? doubled : OPENCL_FIRST_PAUSE;
	backoff->due_at = now + backoff->pause;
}

#endif
