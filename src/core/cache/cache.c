/* Decides who renews a result, who waits, and who answers from what there is. */
#include "src/core/cache/cache.h"

/* The longest that a worker waits for another's result, and how often it looks, in seconds. */
#define MAX_WAIT 2.0
#define WAIT_INTERVAL 0.005

/* How often a worker that waits for its own children asks whether it should stop. */
#define STOP_INTERVAL 0.1

/* What a lease allows beyond the time-out: ending the children, and a busy machine. */
#define LEASE_MARGIN 3.0
#define SHORTEST_TIMEOUT 1.0

void opencl_call_end(opencl_call *call)
{
	if (call->runner) {
		opencl_runner_destroy(call->runner);
		call->runner = NULL;
	}
}

void opencl_renewal_share(opencl_renewal *renewal, opencl_bytes partial)
{
	const opencl_request *request = renewal->request;

	if (request && request->slot && !request->result->complete) {
		opencl_result result = {.key = request->key, .started_at = renewal->started_at};
		opencl_buffer_append(&result.bytes, partial.data, partial.size);
		opencl_slot_write(request->slot, renewal->lease, &result);
		opencl_buffer_free(&result.bytes);
	}
}

static void give_up_lease(opencl_request *request)
{
	opencl_slot_release(request->slot, request->renewal.lease);
	request->renewal.lease = 0;
	request->settled = true;
}

void opencl_renewal_finish(opencl_renewal *renewal, opencl_buffer *bytes, double lifetime)
{
	opencl_request *request = renewal->request;

	opencl_buffer_free(&request->result->bytes);
	*request->result = (opencl_result){*bytes, request->key, 0, true, renewal->started_at, opencl_now() + lifetime};
	*bytes = (opencl_buffer){0};
	opencl_slot_write(request->slot, renewal->lease, request->result);
	request->replaced = true;
	give_up_lease(request);
}

static bool is_fresh_enough(const opencl_request *request)
{
	const opencl_result *result = request->result;

	if (!result->complete || request->force) {
		return result->complete && result->started_at > request->called_at;
	}
	return request->is_fresh_enough ? request->is_fresh_enough(result, request)
									: request->called_at < result->expires_at;
}

static opencl_slot_outcome read_slot(opencl_request *request)
{
	if (!request->called_at) {
		request->called_at = opencl_now();
	}
	if (request->result->key != request->key) {
		opencl_buffer_free(&request->result->bytes);
		*request->result = (opencl_result){.key = request->key};
		request->replaced = true;
	}
	request->slot = opencl_slot_find(request->cache, request->key, request->called_at);

	const opencl_slot_outcome outcome = opencl_slot_read(request->slot, request->result);
	request->replaced |= outcome == OPENCL_SLOT_READ;
	return outcome;
}

bool opencl_cache_look_up(opencl_request *request)
{
	read_slot(request);
	return is_fresh_enough(request);
}

static double shrink_timeout(const opencl_slot *slot, double timeout)
{
	for (unsigned deaths = opencl_slot_deaths(slot); deaths >= 2 && timeout > SHORTEST_TIMEOUT; deaths--) {
		timeout = timeout / 4 > SHORTEST_TIMEOUT ? timeout / 4 : SHORTEST_TIMEOUT;
	}
	return timeout;
}

static void renew(opencl_runner *runner, opencl_request *request, uint64_t lease)
{
	const double call_deadline = opencl_runner_settings(runner)->timeout;
	const double timeout = shrink_timeout(request->slot, call_deadline),
				 deadline = opencl_runner_clock(runner) + timeout;

	request->renewal = (opencl_renewal){
		.runner = runner,
		.started_at = opencl_now(),
		.timeout = timeout,
		.deadline = deadline < call_deadline ? deadline : call_deadline,
		.request = request,
		.lease = lease,
	};
	/* The last holder may have finished just before the lease was taken. */
	request->replaced |= opencl_slot_read(request->slot, request->result) == OPENCL_SLOT_READ;
	if (is_fresh_enough(request)) {
		give_up_lease(request);
		return;
	}
	if (request->result->complete) {
		request->renewal.previous = opencl_buffer_bytes(&request->result->bytes);
	}
	request->state = request->start(&request->renewal, request->context);
}

static bool is_worth_waiting_for(const opencl_request *request)
{
	const double overdue = request->called_at - request->result->expires_at;

	return !request->result->complete || request->force ||
		(request->worth_waiting_after > 0 && overdue > request->worth_waiting_after);
}

/* Settles the request, starts its renewal, or leaves it waiting for another worker. */
static void advance(opencl_call *call, opencl_request *request)
{
	const opencl_slot_outcome outcome = read_slot(request);

	if (is_fresh_enough(request)) {
		request->settled = true;
		return;
	}
	if (!call->runner) {
		call->runner = opencl_runner_create(call->settings);
	}
	const double timeout = opencl_runner_settings(call->runner)->timeout, spent = opencl_runner_clock(call->runner);
	double held_since = 0;
	const uint64_t lease = opencl_slot_lease(request->slot, timeout + LEASE_MARGIN, &held_since);
	if (lease && spent <= timeout * (1 - request->needed_share)) {
		renew(call->runner, request, lease);
		return;
	}
	if (lease) {
		opencl_slot_release(request->slot, lease);
	}
	/* The wait counts from the start of the other's work, so that a hung driver does not cost every request 2 s. */
	const bool from_call = request->force || outcome == OPENCL_SLOT_BEING_WRITTEN || request->called_at < held_since;
	request->settled = lease || !is_worth_waiting_for(request) || spent >= timeout ||
		opencl_now() + WAIT_INTERVAL >= (from_call ? request->called_at : held_since) + MAX_WAIT;
}

/* Returns for how long to wait, or 0 once all requests are settled. */
static double advance_all(opencl_call *call, opencl_request *const *requests, size_t count)
{
	bool renews = false, waits = false;

	for (size_t i = 0; i < count; i++) {
		opencl_request *request = requests[i];
		if (!request->settled && !request->renewal.lease) {
			advance(call, request);
		}
		renews |= request->renewal.lease != 0;
		waits |= !request->settled && !request->renewal.lease;
	}
	return waits ? WAIT_INTERVAL : renews ? STOP_INTERVAL : 0;
}

void opencl_cache_renew(opencl_call *call, opencl_request *const *requests, size_t count)
{
	for (double seconds; !call->stopped && (seconds = advance_all(call, requests, count)) > 0;) {
		call->stopped = call->should_stop(call->context);
		if (!call->stopped) {
			opencl_runner_wait(call->runner, seconds);
		}
	}
	if (call->stopped) {
		opencl_call_end(call);
	}
	for (size_t i = 0; i < count; i++) {
		if (requests[i]->renewal.lease) {
			give_up_lease(requests[i]);
		}
		if (requests[i]->state) {
			requests[i]->release(requests[i]->state);
			requests[i]->state = NULL;
		}
	}
}
