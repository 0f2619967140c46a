/* The children that read the cards for the monitor: one for each source, and one for each card that has failed. */
#ifndef OPENCL_WATCHERS_H
#define OPENCL_WATCHERS_H

#include "src/core/runner/runner.h"
#include "src/core/gpu/sample.h"

typedef struct opencl_watchers opencl_watchers;

/* What the children read goes into `sample` while the runner waits. */
opencl_watchers *opencl_watchers_create(opencl_runner *runner, opencl_sample *sample, double interval);

/* Call this after the runner is destroyed. */
void opencl_watchers_free(opencl_watchers *watchers);

/* Starts the children that are due, and again those whose cards have changed or whose source has a bit in `restarts`.
 */
void opencl_watchers_tend(opencl_watchers *watchers, unsigned restarts);

/* Whether every child that runs has ended a round in this tick or later. */
bool opencl_watchers_have_read(const opencl_watchers *watchers, uint64_t tick);

/* For how many seconds a healthy card's reading can be held up by the others, if one of them hangs. */
double opencl_watchers_longest_delay(const opencl_watchers *watchers);

#endif
