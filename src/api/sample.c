#include "src/api/sample.h"

#include "src/api/probe.h"
#include "src/api/settings.h"
#include "src/core/incidents/incidents.h"
#include "src/core/sampling/discovery.h"
#include "src/core/sampling/sampler.h"

/* A sample starts only while this share of the call's time-out is left. */
#define NEEDED_SHARE 0.2
/* Likewise a probe that comes after the sample. */
#define LATE_PROBE_SHARE 0.4

/* With an opencl.status_max_age of this many seconds, its default, a monitor of any interval is fresh enough. */
#define ANY_MONITOR_AGE 1.0

static opencl_cache *samples;

typedef struct {
	opencl_sampler_options sampling;
	bool needs_figures;
	opencl_request request;
} sample_request;

static bool is_fresh_enough(const opencl_result *result, const opencl_request *request)
{
	const sample_request *self = request->context;
	const opencl_sample_summary summary = opencl_sample_peek(opencl_buffer_bytes(&result->bytes));
	const bool is_fresh = request->called_at < result->expires_at;

	if (summary.start_error) {
		return is_fresh;
	}
	const bool lacks_facts = summary.facts_retry_at > 0 && request->called_at >= summary.facts_retry_at;
	return summary.discovered_at > self->sampling.discover_after && (is_fresh || !(self->needs_figures || lacks_facts));
}

/* Cards are looked for again with every probe, and after opencl.max_age also where nobody probes. */
static double discover_after(const php_opencl_call *call)
{
	const opencl_result *probe = &OPENCL_G(probe);
	const double now = opencl_now(), oldest = call->settings.max_age > 0 ? now - call->settings.max_age : 0;
	const double probed = probe->key != call->key ? 0
		: probe->expires_at <= now                ? probe->expires_at
												  : probe->started_at;

	return probed > oldest ? probed : oldest;
}

static void *start(opencl_renewal *renewal, void *context)
{
	sample_request *self = context;
	const php_opencl_machine *machine = OPENCL_G(machine);

	/* An old snapshot could bring back a card that has long been removed. */
	if (machine && renewal->started_at < OPENCL_G(probe).expires_at) {
		self->sampling.snapshot = machine->snapshot;
	}
	return opencl_sampler_start(renewal, &self->sampling);
}

static void begin_request(sample_request *self, const php_opencl_call *call, unsigned needs)
{
	const double settings[] = {call->settings.processes, call->settings.status_max_age, call->settings.status_span};

	*self = (sample_request){
		.sampling.discover_after = discover_after(call),
		.needs_figures = needs & PHP_OPENCL_WITH_STATUS,
		.request =
			{
				.cache = samples,
				.result = &OPENCL_G(sampled),
				.key = opencl_hash(call->key, settings, sizeof(settings)),
				.is_fresh_enough = is_fresh_enough,
				.worth_waiting_after = needs & PHP_OPENCL_WITH_STATUS ? call->settings.timeout : 0,
				.needed_share = NEEDED_SHARE,
				.start = start,
				.release = opencl_sampler_release,
				.context = self,
			},
	};
}

static void end_request(const sample_request *self)
{
	if (self->request.replaced) {
		opencl_sample_clear(&OPENCL_G(sample));
		opencl_sample_read(&OPENCL_G(sample), opencl_buffer_bytes(&OPENCL_G(sampled).bytes));
		if (OPENCL_G(feed).path) {
			opencl_incidents_apply(&OPENCL_G(sample), OPENCL_G(feed).path, OPENCL_G(system_root));
		}
		OPENCL_G(sample_identity) = opencl_sample_identity(&OPENCL_G(sample));
	}
}

static php_opencl_machine *probe_in(php_opencl_call *call)
{
	php_opencl_probe probe;

	php_opencl_probe_begin(&probe, call);
	probe.request.needed_share = LATE_PROBE_SHARE;
	php_opencl_call_renew(call, (opencl_request *[]){&probe.request}, 1);
	return php_opencl_probe_end(&probe);
}

/* The probe and the sample run side by side, so that a card that hangs both costs one time-out. */
static php_opencl_machine *sample_and_probe(php_opencl_call *call, unsigned needs)
{
	php_opencl_probe probe;
	sample_request sample;

	php_opencl_probe_begin(&probe, call);
	if (!OPENCL_G(is_waiting) && opencl_cache_look_up(&probe.request)) {
		php_opencl_probe_end(&probe);
	}
	begin_request(&sample, call, needs);
	php_opencl_call_renew(call, (opencl_request *[]){&probe.request, &sample.request}, 2);
	end_request(&sample);
	return php_opencl_probe_end(&probe);
}

static void sample_in(php_opencl_call *call, unsigned needs, bool force)
{
	sample_request sample;

	begin_request(&sample, call, needs);
	sample.request.force = force;
	php_opencl_call_renew(call, (opencl_request *[]){&sample.request}, 1);
	end_request(&sample);
}

static php_opencl_observation observe_alone(unsigned needs)
{
	php_opencl_observation seen = {.sample = &OPENCL_G(sample)};
	php_opencl_call call;

	php_opencl_call_begin(&call);
	if (needs & PHP_OPENCL_WITH_DEVICES) {
		seen.machine = sample_and_probe(&call, needs);
	} else {
		sample_in(&call, needs, false);
		seen.machine = opencl_cards_need_devices(seen.sample) ? probe_in(&call) : NULL;
	}
	if (seen.machine && opencl_find_hidden_gpu(seen.sample, seen.machine->snapshot, &(opencl_location){0})) {
		sample_in(&call, needs, true);
	}
	php_opencl_call_end(&call);
	seen.identity = OPENCL_G(sample_identity);
	return seen;
}

bool php_opencl_update_feed(void)
{
	return opencl_feed_update(&OPENCL_G(feed), php_opencl_monitor_root(), OPENCL_G(monitor), OPENCL_G(processes));
}

/* A reader that asks for fresher figures than the monitor's still gets its cards, its faults and its events. */
static php_opencl_observation observe_beside_monitor(unsigned needs)
{
	const php_opencl_observation own = observe_alone(needs);
	opencl_sample *merged = &OPENCL_G(merged);

	if (!php_opencl_update_feed()) {
		return own;
	}
	opencl_sample_merge(merged, &OPENCL_G(feed).sample, own.sample);
	return (php_opencl_observation){merged, opencl_sample_identity(merged), own.machine};
}

static bool wants_fresher_figures(void)
{
	return OPENCL_G(status_max_age) < MIN(OPENCL_G(feed).interval, ANY_MONITOR_AGE);
}

bool php_opencl_reads_monitor_alone(void)
{
	return php_opencl_update_feed() && !wants_fresher_figures();
}

php_opencl_observation php_opencl_observe(unsigned needs)
{
	const opencl_feed *feed = &OPENCL_G(feed);
	php_opencl_machine *machine = NULL;

	if (!php_opencl_update_feed()) {
		const php_opencl_observation own = observe_alone(needs);
		/* While another worker takes the first sample after a monitor's end, the monitor's last is the newest. */
		return needs & PHP_OPENCL_WITH_STATUS && OPENCL_G(sampled).started_at < feed->published_at
			? (php_opencl_observation){&feed->sample, feed->identity, own.machine}
			: own;
	}
	if (needs & PHP_OPENCL_WITH_STATUS && wants_fresher_figures()) {
		return observe_beside_monitor(needs);
	}
	if (needs & PHP_OPENCL_WITH_DEVICES || opencl_cards_need_devices(&feed->sample)) {
		machine = php_opencl_machine_get();
		/* A probe can take seconds. */
		php_opencl_update_feed();
	}
	return (php_opencl_observation){&feed->sample, feed->identity, machine};
}

void php_opencl_sample_startup(void)
{
	samples = opencl_cache_create(OPENCL_MAX_SAMPLE_SIZE);
}

void php_opencl_sample_shutdown(void)
{
	opencl_cache_destroy(samples);
	samples = NULL;
}
