#include "src/api/probe.h"

#include "src/api/info.h"
#include "src/core/opencl/probe/in_process.h"
#include "src/core/opencl/probe/probe.h"

#include "php_globals.h"

/* A probe starts only while this share of the call's time-out is left. */
#define NEEDED_SHARE 0.75

static opencl_cache *snapshots;

/* Whether to probe again soon is decided without a sample, which most callers of the probe have no use for. */
static opencl_findings diagnose_probe(const opencl_snapshot *snapshot, const opencl_settings *settings)
{
	const opencl_sample no_sample = {0};
	opencl_cards cards = opencl_cards_list(&(opencl_card_inputs){snapshot, &no_sample, false, settings->system_root});
	const opencl_findings findings =
		opencl_diagnose(&(opencl_evidence){snapshot, &cards, &no_sample, .server = settings->server});

	opencl_cards_free(&cards);
	return findings;
}

static void finish(opencl_renewal *renewal, opencl_buffer *snapshot, void *context)
{
	php_opencl_probe *self = context;
	const opencl_settings *settings = opencl_runner_settings(renewal->runner);
	/* Whoever refreshes is at work on the fault, so the retries start over. */
	const opencl_bytes previous = self->request.force ? (opencl_bytes){0} : renewal->previous;

	self->probed = php_opencl_machine_create(opencl_buffer_bytes(snapshot));
	self->findings = diagnose_probe(self->probed->snapshot, settings);
	opencl_renewal_finish(
		renewal, snapshot, opencl_probe_schedule(previous, self->findings.worth_retrying, settings->max_age, snapshot));
}

static void *start(opencl_renewal *renewal, void *context)
{
	const php_opencl_machine *machine = OPENCL_G(machine);
	opencl_probe_options options = {renewal, renewal->previous, finish, context};

	/* The drivers in this process stay the same when a setting changes, and so do those that were left out. */
	if (machine && opencl_in_process_has_own_drivers(opencl_runner_settings(renewal->runner))) {
		options.previous = opencl_buffer_bytes(&machine->snapshot->bytes);
	}
	return opencl_probe_start(&options);
}

void php_opencl_probe_begin(php_opencl_probe *self, const php_opencl_call *call)
{
	*self = (php_opencl_probe){
		.request =
			{
				/* A worker whose own list of drivers is fixed must not speak for the pool. */
				.cache = opencl_in_process_has_own_drivers(&call->settings) ? NULL : snapshots,
				.result = &OPENCL_G(probe),
				.key = call->key,
				.needed_share = NEEDED_SHARE,
				.start = start,
				.release = opencl_probe_release,
				.context = self,
			},
	};
}

/* Not a PHP warning, which frameworks turn into exceptions. */
static void log_faults(const opencl_findings *findings)
{
	for (size_t i = 0; i < findings->count && (PG(log_errors) || PG(error_log)); i++) {
		if (findings->items[i].is_fault) {
			char *line = opencl_format("opencl: %s: %s", findings->items[i].code, findings->items[i].message);
			php_log_err(line);
			free(line);
		}
	}
}

php_opencl_machine *php_opencl_probe_end(php_opencl_probe *self)
{
	php_opencl_machine *old = OPENCL_G(machine);

	if (old && !self->request.replaced) {
		return old;
	}
	self->request.replaced = false;
	OPENCL_G(machine) =
		self->probed ? self->probed : php_opencl_machine_create(opencl_buffer_bytes(&OPENCL_G(probe).bytes));
	php_opencl_objects_move(OPENCL_G(machine));
	if (old) {
		php_opencl_machine_release(old);
	}
	if (self->probed) {
		log_faults(&self->findings);
		opencl_findings_free(&self->findings);
		php_opencl_info_prepare(self->probed);
		self->probed = NULL;
	}
	return OPENCL_G(machine);
}

static php_opencl_machine *renew_machine(bool force)
{
	php_opencl_call call;
	php_opencl_probe probe;

	php_opencl_call_begin(&call);
	php_opencl_probe_begin(&probe, &call);
	probe.request.force = force;
	php_opencl_call_renew(&call, (opencl_request *[]){&probe.request}, 1);

	php_opencl_machine *machine = php_opencl_probe_end(&probe);
	php_opencl_call_end(&call);
	return machine;
}

php_opencl_machine *php_opencl_machine_get(void)
{
	return renew_machine(false);
}

void php_opencl_probe_startup(void)
{
	snapshots = opencl_cache_create(OPENCL_MAX_SNAPSHOT_SIZE);
}

void php_opencl_probe_shutdown(void)
{
	opencl_cache_destroy(snapshots);
	snapshots = NULL;
}

PHP_FUNCTION(cl_refresh)
{
	ZEND_PARSE_PARAMETERS_NONE();

	renew_machine(true);
}
