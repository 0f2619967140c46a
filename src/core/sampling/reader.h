/* The one reader of all sources. It finds the cards, has children read them, and decides what a hang, a crash or an
 * error means. Its two schedulers only say when: sampler.c for a request, and monitor/ without pause. */
#ifndef OPENCL_READER_H
#define OPENCL_READER_H

#include "src/core/gpu/sample.h"
#include "src/core/runner/runner.h"

/* It must stay where it is. What its children read goes into `sample` while the runner waits. */
typedef struct {
	opencl_runner *runner;
	double interval; /* between rounds, or 0 for a single one */
	double timeout;
	double deadline; /* by the runner's clock */
	/* This may be NULL. It is called each time that a child has ended. */
	void (*on_progress)(void *context);
	void *context;

	/* These start zeroed, but the sample may be an earlier one. */
	opencl_sample sample;
	opencl_task discovery;
	bool is_discovering;
	int discovery_error; /* the errno of a child that could not be started, or 0 */
	struct opencl_reader_child *children;
} opencl_reader;

/* Starts a look for the cards that the kernel shows. */
void opencl_reader_discover(opencl_reader *reader);

/* Starts the children that are due, and again those whose cards have changed. */
void opencl_reader_advance(opencl_reader *reader);

/* Whether every child that runs has ended a round in this tick or later. For UINT64_MAX, whether none runs. */
bool opencl_reader_has_read(const opencl_reader *reader, uint64_t tick);

/* For how many seconds a healthy card's reading can be held up by the others, if one of them hangs. */
double opencl_reader_longest_delay(const opencl_reader *reader);

/* Call this after the runner is destroyed, or once no child runs. */
void opencl_reader_free(opencl_reader *reader);

#endif
