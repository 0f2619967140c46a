/* What NVML tells of a card that seldom changes. */
#include "src/core/sources/linux/parse.h"
#include "src/core/sources/linux/pci_facts.h"
#include "src/core/sources/nvml/nvml.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static void read_identity(nvml_query *query, opencl_gpu *gpu)
{
	opencl_facts *facts = &gpu->facts;
	char text[NVML_TEXT_SIZE + 1];
	nvml_pci_info info = {0};

	if (*opencl_nvml_text(query, opencl_nvml.name, text)) {
		memcpy(facts->name, text, sizeof(text));
	}
	opencl_nvml_identify(query, facts->uuid, facts->environment);
	if (!facts->device_id && opencl_nvml.pci_info && opencl_nvml.pci_info(query->device, &info) == NVML_SUCCESS &&
		info.ids) {
		opencl_set_pci_id(gpu, info.ids >> 16);
	}
	/* Some boards without a serial number give zeros. */
	opencl_nvml_text(query, opencl_nvml.serial, text);
	opencl_fact_set_text(facts, OPENCL_FACT_SERIAL, text[strspn(text, "0")] ? text : "");
	opencl_fact_set_text(facts, OPENCL_FACT_PART_NUMBER, opencl_nvml_text(query, opencl_nvml.part_number, text));
	opencl_fact_set_text(facts, OPENCL_FACT_FIRMWARE, opencl_nvml_text(query, opencl_nvml.firmware, text));
	opencl_fact_set_number(facts, OPENCL_FACT_INDEX, opencl_nvml_number(query, opencl_nvml.index));

	const double minor = opencl_nvml_number(query, opencl_nvml.minor_number);
	if (!isnan(minor)) {
		snprintf(facts->node, sizeof(facts->node), "/dev/nvidia%u", (unsigned) minor);
	}
}

static void read_driver(nvml_query *query, opencl_facts *facts)
{
	char text[NVML_TEXT_SIZE + 1] = "";
	int cuda = 0;

	if (opencl_nvml.driver_version && opencl_nvml.driver_version(text, NVML_TEXT_SIZE) == NVML_SUCCESS) {
		opencl_fact_set_text(facts, OPENCL_FACT_DRIVER_VERSION, text);
	}
	if (opencl_nvml.cuda_version && opencl_nvml.cuda_version(&cuda) == NVML_SUCCESS && cuda >= 1000) {
		snprintf(text, sizeof(text), "%d.%d", cuda / 1000, cuda % 1000 / 10);
		opencl_fact_set_text(facts, OPENCL_FACT_CUDA_VERSION, text);
	}
	opencl_fact_set_number(
		facts, OPENCL_FACT_PERSISTENCE_MODE, opencl_nvml_number(query, opencl_nvml.persistence_mode));
}

static void read_specs(nvml_query *query, opencl_facts *facts)
{
	const nvml_memory memory = opencl_nvml_memory(query);
	/* A GB10 works in the system's memory, and NVML tells none for it. */
	const bool has_no_memory = isnan(memory.total) && query->error == NVML_ERROR_NOT_SUPPORTED;
	unsigned minor = 0;
	const double major = opencl_nvml_pair(query, opencl_nvml.capability, &minor);

	if (major > 0 && major < 100 && minor < 10) {
		snprintf(facts->target, sizeof(facts->target), "sm_%u%u", (unsigned) major, minor);
	}
	facts->has_unified_memory = has_no_memory;
	facts->memory = opencl_whole(memory.total);
	facts->clock_frequency = opencl_whole(opencl_nvml_kind(query, opencl_nvml.max_clock, NVML_CLOCK_GRAPHICS) * 1e6);
	if (memory.is_of_instances) {
		return;
	}
	facts->shader_count = opencl_whole(opencl_nvml_number(query, opencl_nvml.cores));

	/* NVML gives every kind of memory the clock at which it moves two bits on each line. */
	const double lines = opencl_nvml_number(query, opencl_nvml.bus_width);
	facts->bandwidth =
		opencl_whole(lines * opencl_nvml_kind(query, opencl_nvml.max_clock, NVML_CLOCK_MEM) * 1e6 * 2 / 8);
}

void opencl_nvml_read_facts(opencl_readout *readout)
{
	nvml_query query = {.device = readout->handle};
	opencl_facts *facts = &readout->gpu.facts;

	read_identity(&query, &readout->gpu);
	read_driver(&query, facts);
	read_specs(&query, facts);
	opencl_fact_set_number(facts, OPENCL_FACT_TEMPERATURE_LIMIT,
		opencl_nvml_kind(&query, opencl_nvml.temperature_threshold, NVML_TEMPERATURE_THRESHOLD_SLOWDOWN));
	opencl_fact_set_number(facts, OPENCL_FACT_MEMORY_TEMPERATURE_LIMIT,
		opencl_nvml_kind(&query, opencl_nvml.temperature_threshold, NVML_TEMPERATURE_THRESHOLD_MEM_MAX));
	opencl_fact_set_number(
		facts, OPENCL_FACT_PCIE_MAX_GENERATION, opencl_nvml_number(&query, opencl_nvml.max_pcie_generation));
	opencl_fact_set_number(facts, OPENCL_FACT_PCIE_MAX_WIDTH, opencl_nvml_number(&query, opencl_nvml.max_pcie_width));
}
