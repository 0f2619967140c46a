/* Runs a task in a child, collects what it reports, and decides after a fault whether another child tries again. */
#ifndef OPENCL_ATTEMPT_H
#define OPENCL_ATTEMPT_H

#include "src/core/runner/child.h"

typedef struct {
	/* These last over all of the task's attempts. */
	opencl_task *task;
	const opencl_settings *settings;
	const double *clock; /* the runner's */
	double timeout; /* how long the task had when it was added */
	unsigned outside_kills;

	/* These are reset for each attempt. */
	struct {
		opencl_child child;
		opencl_child_status status;
		opencl_registered_child *registered;
		opencl_buffer unread; /* the start of a record that has not all arrived */
		opencl_buffer records;
		opencl_failure failure; /* the current step and the output, until the end is known */
		double started_at;
		double step_began_at;
		double deadline;
		bool finished; /* the child has reported that its work is done */
		bool stopped; /* we told the child to end; unless it had finished, `failure` says why */
	} current;
} opencl_attempt;

/* Starts a child, or fails the task. */
void opencl_attempt_start(opencl_attempt *attempt);

/* Reads what the child has sent, and stops it at its deadline. Once it has ended, the task is done or tried again. */
void opencl_attempt_advance(opencl_attempt *attempt);

/* Tells the child to end, without waiting. */
void opencl_attempt_stop(opencl_attempt *attempt);

/* Ends the child, and leaves the task unfinished. */
void opencl_attempt_abandon(opencl_attempt *attempt);

/* Sleeps until one of the children has sent something, a signal arrives or the seconds have passed. */
void opencl_attempts_wait(opencl_attempt *const *attempts, size_t count, double seconds);

#endif
