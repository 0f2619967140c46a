/* A card's MIG instances. */
#include "src/core/sources/linux/parse.h"
#include "src/core/sources/nvml/nvml.h"

#include <math.h>
#include <string.h>

static uint32_t ask_id(nvml_query *query, nvml_number_getter get)
{
	const double id = opencl_nvml_number(query, get);

	return id <= UINT16_MAX ? (uint32_t) id : 0;
}

static opencl_partition describe(nvml_device device)
{
	opencl_partition partition = {.kind = OPENCL_PARTITION_MIG};
	nvml_query query = {.device = device};
	char name[NVML_TEXT_SIZE + 1];

	/* The name is the card's, and then "MIG 1g.10gb". */
	const char *profile = strstr(opencl_nvml_text(&query, opencl_nvml.name, name), "MIG ");
	opencl_text_copy(partition.name, sizeof(partition.name), opencl_string_bytes(profile ? profile + 4 : ""));
	opencl_nvml_identify(&query, partition.uuid, partition.environment);
	partition.memory = opencl_whole(opencl_nvml_memory(&query).total);
	partition.number = NVML_INSTANCE_NUMBER(
		ask_id(&query, opencl_nvml.gpu_instance_id), ask_id(&query, opencl_nvml.compute_instance_id));
	return partition;
}

/* Where one instance is all that this process has, the card stands for it. */
static void stand_for_instance(opencl_facts *facts, nvml_device device, const opencl_partition *partition)
{
	nvml_attributes attributes = {0};

	memcpy(facts->environment, partition->environment, sizeof(facts->environment));
	facts->memory = partition->memory;
	if (OPENCL_NVML_ASK(&(nvml_query){.device = device}, attributes, &attributes)) {
		facts->core_count = attributes.multiprocessors;
	}
}

void opencl_nvml_list_partitions(opencl_readout *readout)
{
	opencl_facts *facts = &readout->gpu.facts;
	nvml_card *card = opencl_nvml_card(readout);
	nvml_query query = {.device = readout->handle};
	nvml_device devices[NVML_MAX_INSTANCES];
	unsigned pending;

	card->instance_count = 0;
	facts->is_partly_visible = false;
	if (opencl_nvml_pair(&query, opencl_nvml.mig_mode, &pending) != 1) {
		if (opencl_fact_is_known(facts, OPENCL_FACT_PARTITION_MODE)) {
			facts->hardware[OPENCL_FACT_PARTITION_MODE] = (opencl_fact){0};
			opencl_nvml_read_facts(readout);
		}
		return;
	}
	/* A job that is given the whole card's UUID would get one of its instances, or none. */
	opencl_fact_set_text(facts, OPENCL_FACT_PARTITION_MODE, "MIG");
	memset(facts->environment, 0, sizeof(facts->environment));
	facts->is_partly_visible = opencl_nvml_memory(&query).is_of_instances;
	facts->has_unified_memory = false;

	card->instance_count = opencl_nvml_instances(query.device, devices);
	for (size_t i = 0; i < card->instance_count; i++) {
		const opencl_partition partition = describe(devices[i]);
		opencl_readout_add_partition(readout, &partition);
		if (card->instances[i].device != devices[i] || card->instances[i].number != partition.number) {
			card->instances[i].device = devices[i];
			card->instances[i].number = partition.number;
			card->instances[i].gpm.sampled_at = 0;
			card->instances[i].gpm.has_values = false;
		}
		if (card->instance_count == 1 && facts->is_partly_visible) {
			stand_for_instance(facts, devices[i], &partition);
		}
	}
}

/* A sample costs as much for each instance as for a whole card, so several are sampled only with the costly figures.
 * The compute instances of one GPU instance share its load, as they do its memory. */
static double read_load(opencl_readout *readout, nvml_card *card, size_t i)
{
	const bool stands_for_card = card->instance_count == 1 && readout->gpu.facts.is_partly_visible;
	double own[OPENCL_FIGURE_COUNT] = {[OPENCL_FIGURE_UTILIZATION] = NAN};
	double *figures = stands_for_card ? readout->gpu.reading.figures : own;
	nvml_gpm *gpm = &card->instances[i].gpm;

	opencl_nvml_sample_gpm(
		readout, gpm, NVML_GPU_INSTANCE(card->instances[i].number), stands_for_card || readout->reads_costly);
	opencl_nvml_gpm_figures(gpm, figures);
	return figures[OPENCL_FIGURE_UTILIZATION];
}

void opencl_nvml_read_partitions(opencl_readout *readout)
{
	nvml_card *card = opencl_nvml_card(readout);
	const size_t first = OPENCL_ITEMS(readout->gpu.partitions, opencl_partition) - card->instance_count;

	for (size_t i = 0; i < card->instance_count; i++) {
		const nvml_memory memory = opencl_nvml_memory(&(nvml_query){.device = card->instances[i].device});
		((opencl_partition *) readout->gpu.partitions.data)[first + i].figures =
			(opencl_partition_figures){true, memory.used, memory.free, read_load(readout, card, i)};
	}
}
