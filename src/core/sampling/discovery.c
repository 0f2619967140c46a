#include "src/core/sampling/discovery.h"

#include "src/core/sources/linux/pci_bus.h"
#include "src/core/sources/linux/pci_facts.h"
#include "src/core/sources/linux/pci_names.h"
#include "src/core/sampling/round.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
	opencl_sample found;
	opencl_readout readout;
	opencl_round_cache caches[OPENCL_SOURCE_COUNT];
} discovery;

static void add_pci_gpu(const char *address, const opencl_pci_gpu *pci, void *context)
{
	discovery *self = context;
	opencl_readout *readout = &self->readout;

	(void) address;
	opencl_gpu *gpu = pci && !pci->is_virtual_function
		? opencl_sample_add(&self->found, &(opencl_location){pci->vendor_id, pci->address})
		: NULL;
	if (!gpu) {
		return;
	}
	readout->gpu = *gpu;
	readout->gpu.facts.is_on_bus = true;
	opencl_set_pci_id(&readout->gpu, pci->device_id);

	const opencl_reason reason = opencl_readout_locate(readout);
	readout->gpu.reading.reason = reason ? reason : OPENCL_REASON_NOT_SAMPLED;
	*gpu = readout->gpu;
}

/* A card whose files hang is still listed. Its round then finds it unresponsive. */
static void read_facts(discovery *self, opencl_report *report, opencl_gpu *gpu)
{
	opencl_readout *readout = &self->readout;

	if (opencl_report_step(report, opencl_card_step(&gpu->location, OPENCL_STEP_CARD))) {
		readout->gpu = *gpu;
		readout->cache = &self->caches[gpu->facts.source];
		opencl_pci_folder(readout->settings->system_root, &gpu->location.address, readout->folder);
		opencl_read_pci_facts(readout);
		*gpu = readout->gpu;
	}
}

static void add_listed_gpus(discovery *self, opencl_source_id id)
{
	const opencl_source *source = opencl_sources[id];
	const unsigned count = source->count && !source->open ? source->count(self->readout.settings) : 0;

	for (unsigned i = 0; i < count; i++) {
		opencl_gpu listed, *gpu;
		opencl_gpu_init(&listed, &(opencl_location){0});
		listed.facts.source = id;
		if (source->discover(self->readout.settings, i, &listed) &&
			(gpu = opencl_sample_add(&self->found, &listed.location))) {
			opencl_gpu_free(gpu);
			*gpu = listed;
		}
	}
}

void opencl_report_discovery(opencl_report *report, const opencl_settings *settings)
{
	discovery *self = opencl_alloc(1, sizeof(*self));

	self->readout.settings = settings;
	opencl_walk_pci_bus(settings->system_root, add_pci_gpu, self);
	for (size_t i = 0; i < self->found.count; i++) {
		read_facts(self, report, &self->found.gpus[i]);
	}
	opencl_report_step(report, OPENCL_NO_STEP);
	opencl_name_gpus(&self->found);
	for (opencl_source_id id = 0; id < OPENCL_SOURCE_COUNT; id++) {
		add_listed_gpus(self, id);
		opencl_buffer_free(&self->caches[id].own);
	}
	for (size_t i = 0; i < self->found.count; i++) {
		opencl_report_gpu(
			report, &self->found.gpus[i], OPENCL_PART_FACTS | OPENCL_PART_PARTITIONS | OPENCL_PART_READING);
	}
	opencl_sample_free(&self->found);
	free(self);
}

static bool was_discovered(const opencl_gpu *gpu)
{
	return gpu->facts.is_on_bus || !gpu->location.address.has_domain;
}

/* What its source has told of a card is kept, for the card may be asleep or lost when its facts are next due. */
static bool is_same_card(const opencl_gpu *known, const opencl_gpu *found)
{
	return was_discovered(known) && known->facts.device_id == found->facts.device_id &&
		known->facts.source == found->facts.source && known->facts.source != OPENCL_SOURCE_NONE;
}

void opencl_merge_discovery(opencl_sample *sample, opencl_bytes records)
{
	opencl_sample found = {0};

	opencl_sample_read(&found, records);
	for (size_t i = sample->count; i-- > 0;) {
		opencl_gpu *gpu = &sample->gpus[i];
		gpu->reading.facts_read_at = 0;
		if (!opencl_sample_find(&found, &gpu->location) &&
			(was_discovered(gpu) || gpu->reading.reason == OPENCL_REASON_REMOVED)) {
			opencl_sample_remove(sample, gpu);
		}
	}
	for (size_t i = 0; i < found.count; i++) {
		opencl_gpu *gpu = opencl_sample_add(sample, &found.gpus[i].location);
		if (gpu && !is_same_card(gpu, &found.gpus[i])) {
			opencl_gpu_free(gpu);
			*gpu = opencl_gpu_copy(&found.gpus[i]);
			/* The discovery has said all that there is to say of a card without a source. */
			gpu->schedule.has_had_turn = gpu->facts.source == OPENCL_SOURCE_NONE;
		}
	}
	opencl_sample_free(&found);
}

void opencl_add_removed_gpus(opencl_sample *sample, const opencl_buffer *probed)
{
	for (size_t i = 0; i < OPENCL_ITEMS(*probed, opencl_pci_gpu); i++) {
		const opencl_pci_gpu *pci = (const opencl_pci_gpu *) probed->data + i;
		const opencl_location location = {pci->vendor_id, pci->address};
		opencl_gpu *gpu = opencl_sample_find(sample, &location) ? NULL : opencl_sample_add(sample, &location);
		if (gpu) {
			gpu->facts.is_on_bus = gpu->schedule.has_had_turn = true;
			opencl_set_pci_id(gpu, pci->device_id);
			opencl_gpu_reset(gpu, OPENCL_REASON_REMOVED);
		}
	}
}

bool opencl_find_hidden_gpu(const opencl_sample *sample, const opencl_snapshot *snapshot, opencl_location *location)
{
	bool hides_cards = false;

	for (size_t i = 0; i < OPENCL_SOURCE_COUNT; i++) {
		hides_cards |= sample->summary.sources[i].hides_cards;
	}
	for (size_t i = 0; hides_cards && snapshot && i < snapshot->device_count; i++) {
		const opencl_object *device = &snapshot->devices[i];
		*location = (opencl_location){.vendor_id = (uint32_t) opencl_answer_uint(device, CL_DEVICE_VENDOR_ID, 0)};
		if (sample->summary.sources[opencl_source_for(location->vendor_id, "")].hides_cards &&
			opencl_device_pci_address(device, &location->address) && location->address.has_domain &&
			!opencl_sample_find(sample, location)) {
			return true;
		}
	}
	return false;
}

void opencl_add_hidden_gpus(opencl_sample *sample, const opencl_snapshot *snapshot)
{
	opencl_location location;
	opencl_gpu *gpu;

	while (opencl_find_hidden_gpu(sample, snapshot, &location) && (gpu = opencl_sample_add(sample, &location))) {
		gpu->facts.source = opencl_source_for(location.vendor_id, "");
	}
}
