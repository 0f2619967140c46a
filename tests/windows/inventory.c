/* Drives the core as src/api does, but without PHP, and prints the devices, cards and findings.
 * scripts/check/windows runs it under Wine. */
#include "src/core/base/environment.h"
#include "src/core/cards/cards.h"
#include "src/core/specs/derive.h"
#include "src/core/health/doctor.h"
#include "src/core/opencl/probe/probe.h"
#include "src/core/sampling/sampler.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static bool never(void *context)
{
	return false;
}

static void finish_probe(opencl_renewal *renewal, opencl_buffer *snapshot, void *context)
{
	opencl_renewal_finish(renewal, snapshot, INFINITY);
}

static void *start_probe(opencl_renewal *renewal, void *context)
{
	return opencl_probe_start(&(opencl_probe_options){.renewal = renewal, .finish = finish_probe});
}

static void *start_sample(opencl_renewal *renewal, void *sampling)
{
	return opencl_sampler_start(renewal, sampling);
}

static opencl_bytes fetch(const opencl_settings *settings, opencl_request request)
{
	opencl_call call = {.settings = settings, .should_stop = never};

	request.key = opencl_settings_key(settings);
	opencl_cache_renew(&call, (opencl_request *[]){&request}, 1);
	opencl_call_end(&call);
	return opencl_buffer_bytes(&request.result->bytes);
}

static void print_specs(const opencl_specs *specs)
{
	printf("  name: %s\n  architecture: %s\n  address: %s\n", specs->name, specs->architecture, specs->pci_address);
	printf("  shaders: %" PRIu64 "\n  flops: %" PRIu64 "\n  memory: %" PRIu64 "\n", specs->shader_count.value,
		specs->flops.value, specs->memory.value);
}

static void print_devices(const opencl_snapshot *snapshot)
{
	for (size_t i = 0; i < snapshot->device_count; i++) {
		opencl_specs specs;

		opencl_specs_derive(&snapshot->devices[i], &specs);
		printf("device %s of %s\n", snapshot->devices[i].id, snapshot->devices[i].platform->id);
		print_specs(&specs);
	}
}

static void print_cards(const opencl_cards *cards, const opencl_sample *sample)
{
	for (size_t i = 0; i < cards->count; i++) {
		const opencl_card *card = &cards->items[i];
		const opencl_reading *reading = &opencl_card_gpu(card, sample)->reading;

		printf("card %s\n  name: %s\n  devices: %u\n  state: %s\n", card->id, card->specs.name,
			(unsigned) card->device_count, opencl_state_names[opencl_state_of(reading->reason)]);
		if (!isnan(reading->figures[OPENCL_FIGURE_TEMPERATURE])) {
			printf("  temperature: %g\n", reading->figures[OPENCL_FIGURE_TEMPERATURE]);
		}
	}
}

int main(void)
{
	const opencl_settings settings = {
		.library = "", .system_root = "/", .timeout = 60, .environment = opencl_environment_current()};
	opencl_result probed = {0}, sampled = {0};
	opencl_sample sample = {0};

	const opencl_snapshot *snapshot = opencl_snapshot_read(
		fetch(&settings, (opencl_request){.result = &probed, .start = start_probe, .release = opencl_probe_release}));
	opencl_sampler_options sampling = {.snapshot = snapshot};
	const opencl_request sample_request = {
		.result = &sampled, .start = start_sample, .release = opencl_sampler_release, .context = &sampling};
	opencl_sample_read(&sample, fetch(&settings, sample_request));

	const opencl_cards cards = opencl_cards_list(&(opencl_card_inputs){snapshot, &sample, false, settings.system_root});
	const opencl_findings findings =
		opencl_diagnose(&(opencl_evidence){.snapshot = snapshot, .cards = &cards, .sample = &sample});

	print_devices(snapshot);
	print_cards(&cards, &sample);
	for (size_t i = 0; i < findings.count; i++) {
		printf("finding %s: %s\n  fix: %s\n", findings.items[i].code, findings.items[i].message, findings.items[i].fix);
	}
	return 0;
}
