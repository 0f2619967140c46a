/* Results that the workers of one server share, in memory mapped before they fork.
 *
 * There is no lock. One worker at a time holds a lease to renew a result; it lapses when the worker dies or overruns.
 * Readers copy a result out and check its sum, so they never use a half-written one. */
#ifndef OPENCL_CACHE_H
#define OPENCL_CACHE_H

#include "src/core/cache/slot.h"
#include "src/core/runner/runner.h"

/* One call from a script. All that it renews shares one time-out. */
typedef struct {
	const opencl_settings *settings;
	/* Is called often while the call waits. True abandons the call's work. */
	bool (*should_stop)(void *context);
	void *context;

	/* These start zeroed. */
	opencl_runner *runner;
	bool stopped;
} opencl_call;

void opencl_call_end(opencl_call *call);

/* The work on one result, by the worker that holds its lease. */
typedef struct {
	opencl_runner *runner;
	opencl_bytes previous; /* the last complete result for this key, or nothing; good until the renewal finishes */
	double started_at; /* by opencl_now() */
	/* It shrinks once two workers in a row have died at this work, which means that the server ends requests sooner. */
	double timeout;
	double deadline; /* by the runner's clock */

	struct opencl_request *request; /* NULL for work that no cache keeps */
	uint64_t lease; /* 0 once it has finished */
} opencl_renewal;

/* Shares what there is so far with workers that have nothing better. */
void opencl_renewal_share(opencl_renewal *renewal, opencl_bytes partial);

/* Takes over the bytes of the new result, which is good for so many seconds from now (INFINITY for ever). */
void opencl_renewal_finish(opencl_renewal *renewal, opencl_buffer *bytes, double lifetime);

typedef struct opencl_request {
	opencl_cache *cache;
	opencl_result *result;
	uint64_t key;
	/* Whether a complete result serves this call. NULL takes any that has not expired. */
	bool (*is_fresh_enough)(const opencl_result *result, const struct opencl_request *request);
	/* Wants a result that was started after this call was. */
	bool force;
	/* A result that expired more than this many seconds ago is waited for as if there were none. 0 is never. */
	double worth_waiting_after;
	/* The share of the time-out that must be left for a renewal to start. With less, a healthy driver could time out.
	 */
	double needed_share;
	/* Adds tasks to the renewal's runner, the last of which calls opencl_renewal_finish(). Returns its state. */
	void *(*start)(opencl_renewal *renewal, void *context);
	void (*release)(void *state);
	void *context;

	/* These start zeroed. */
	bool replaced; /* the result's bytes are new */
	double called_at;
	opencl_slot *slot;
	bool settled;
	opencl_renewal renewal;
	void *state;
} opencl_request;

/* Takes the newest shared result, and returns whether it is fresh enough. It never waits. */
bool opencl_cache_look_up(opencl_request *request);

/* Brings the results up to date, all at once. The caller renews each that is too old, unless another worker already
 * does: then the old one stays. Where there is none at all, the caller waits until that worker has had 2 s, and may be
 * left with a result that is not complete, or empty. */
void opencl_cache_renew(opencl_call *call, opencl_request *const *requests, size_t count);

#endif
