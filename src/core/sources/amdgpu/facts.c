#include "src/core/sources/amdgpu/facts.h"

#include "src/core/sources/amdgpu/kfd.h"
#include "src/core/sources/linux/sysfs.h"
#include "src/core/sources/linux/parse.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define VARIABLE "ROCR_VISIBLE_DEVICES="

static void read_text_fact(opencl_readout *readout, opencl_fact_id id, const char *name)
{
	char text[OPENCL_FACT_TEXT_SIZE + 1];

	opencl_read_text(readout->folder, name, text, sizeof(text));
	opencl_fact_set_text(&readout->gpu.facts, id, text);
}

/* The limit goes with the sensor that the temperature is read from. Before Vega a card has one sensor, and its "crit"
 * is where the card shuts down. */
static double read_temperature_limit(opencl_readout *readout, const char *hwmon)
{
	if (!opencl_sysfs_has(readout, hwmon, "temp2_input")) {
		return NAN;
	}
	return opencl_sysfs_number(
			   readout, hwmon, opencl_sysfs_has(readout, hwmon, "temp1_input") ? "temp1_crit" : "temp2_crit") /
		1e3;
}

/* Only an APU has a northbridge's voltage, and an MI300A has no memory but the system's. ROCm gives a job on an APU the
 * larger of the two pools. */
static void read_memory(opencl_readout *readout, const char *hwmon)
{
	opencl_facts *facts = &readout->gpu.facts;
	const double own = opencl_sysfs_number(readout, ".", "mem_info_vram_total");
	const double shared = opencl_sysfs_number(readout, ".", "mem_info_gtt_total");

	facts->has_unified_memory |= opencl_sysfs_has(readout, hwmon, "in1_input") || (!(own > 0) && shared > 0);
	facts->memory = opencl_whole(facts->has_unified_memory ? fmax(own, shared) : own);
}

/* HIP's UUID is the sixteen hexadecimal digits of the id, as text. */
static void write_uuid(uint64_t unique_id, char uuid[OPENCL_GPU_UUID_SIZE])
{
	char digits[17];

	snprintf(digits, sizeof(digits), "%016" PRIx64, unique_id);
	for (size_t i = 0, at = 0; unique_id && i < 16; i++) {
		const bool starts_group = i == 4 || i == 6 || i == 8 || i == 10;
		at += (size_t) snprintf(uuid + at, OPENCL_GPU_UUID_SIZE - at, "%s%02x", starts_group ? "-" : "", digits[i]);
	}
}

/* Names all of the nodes, or none where one of them has no id of its own. */
static void write_environment(const opencl_kfd_node *const *nodes, size_t count, char out[OPENCL_ENVIRONMENT_SIZE])
{
	_Static_assert(sizeof(VARIABLE) + OPENCL_AMD_MAX_DIES * sizeof("GPU-0123456789abcdef") <= OPENCL_ENVIRONMENT_SIZE,
		"all partitions of a card fit");

	memset(out, 0, OPENCL_ENVIRONMENT_SIZE);
	for (size_t i = 0; i < count; i++) {
		if (!nodes[i]->unique_id) {
			return;
		}
	}
	for (size_t i = 0, at = 0; i < count; i++) {
		at += (size_t) snprintf(
			out + at, OPENCL_ENVIRONMENT_SIZE - at, "%sGPU-%016" PRIx64, i ? "," : VARIABLE, nodes[i]->unique_id);
	}
}

static uint64_t read_unique_id(const opencl_readout *readout)
{
	char text[32], *end;

	opencl_read_text(readout->folder, "unique_id", text, sizeof(text));

	const uint64_t id = strtoull(text, &end, 16);
	return end == text + 16 && !*end && id != UINT64_MAX ? id : 0;
}

/* A job reaches a partition through a render node of its own, so a container need not have the card's. */
static void add_partitions_up(opencl_facts *facts, const opencl_kfd_node *const *nodes, size_t count)
{
	for (size_t i = 1; i < count; i++) {
		facts->core_count += nodes[i]->core_count;
	}
	snprintf(facts->node, sizeof(facts->node), "/dev/dri/renderD%u", (unsigned) nodes[0]->render_minor);
	facts->is_partly_visible = count == 1;
	if (facts->is_partly_visible) {
		facts->memory = nodes[0]->memory;
	}
}

static void read_nodes(opencl_readout *readout)
{
	opencl_facts *facts = &readout->gpu.facts;
	const opencl_kfd_node whole = {.unique_id = read_unique_id(readout)}, *nodes[OPENCL_AMD_MAX_DIES] = {&whole};
	const size_t count = opencl_kfd_nodes(readout, nodes);
	const bool is_partitioned = opencl_amdgpu_is_partitioned(facts);
	const opencl_kfd_node *first = nodes[0];

	write_uuid(whole.unique_id || is_partitioned ? whole.unique_id : first->unique_id, facts->uuid);
	write_environment(nodes, is_partitioned ? count : 1, facts->environment);
	facts->is_partly_visible = false;
	if (count == 0) {
		return;
	}
	if (first->target && first->target < 1000000) {
		snprintf(facts->target, sizeof(facts->target), "gfx%u%x%x", (unsigned) (first->target / 10000),
			(unsigned) (first->target / 100 % 100), (unsigned) (first->target % 100));
	}
	opencl_fact_set_number(facts, OPENCL_FACT_KFD_NODE, first->number);
	facts->clock_frequency = first->clock_frequency;
	facts->core_count = first->core_count;
	if (is_partitioned) {
		add_partitions_up(facts, nodes, count);
	}
}

void opencl_amdgpu_read_passive_facts(opencl_readout *readout)
{
	opencl_facts *facts = &readout->gpu.facts;
	char hwmon[OPENCL_SUBFOLDER_SIZE];

	opencl_sysfs_hwmon(readout, hwmon);
	opencl_read_text(readout->folder, "product_name", facts->name, sizeof(facts->name));
	read_text_fact(readout, OPENCL_FACT_SERIAL, "serial_number");
	read_text_fact(readout, OPENCL_FACT_PART_NUMBER, "product_number");
	read_text_fact(readout, OPENCL_FACT_FIRMWARE, "vbios_version");
	read_text_fact(readout, OPENCL_FACT_PARTITION_MODE, "current_compute_partition");
	opencl_fact_set_number(facts, OPENCL_FACT_TEMPERATURE_LIMIT, read_temperature_limit(readout, hwmon));
	opencl_fact_set_number(
		facts, OPENCL_FACT_MEMORY_TEMPERATURE_LIMIT, opencl_sysfs_number(readout, hwmon, "temp3_crit") / 1e3);
	read_memory(readout, hwmon);
	read_nodes(readout);
}

void opencl_amdgpu_read_partitions(opencl_readout *readout)
{
	opencl_facts *facts = &readout->gpu.facts;
	const char *mode = facts->hardware[OPENCL_FACT_PARTITION_MODE].text;
	const opencl_kfd_node *nodes[OPENCL_AMD_MAX_DIES];

	/* An operator can change the mode while the monitor runs, and with it the cores and ids that KFD lists. */
	if (readout->is_monitored && *mode) {
		opencl_amdgpu_read_passive_facts(readout);
	}
	const size_t count = opencl_amdgpu_is_partitioned(facts) ? opencl_kfd_nodes(readout, nodes) : 0;
	for (size_t i = 0; i < count; i++) {
		opencl_partition partition = {
			.kind = OPENCL_PARTITION_COMPUTE, .number = nodes[i]->address.function, .memory = nodes[i]->memory};
		snprintf(partition.name, sizeof(partition.name), "%.3s %u", mode, nodes[i]->address.function);
		write_uuid(nodes[i]->unique_id, partition.uuid);
		write_environment(&nodes[i], 1, partition.environment);
		opencl_readout_add_partition(readout, &partition);
	}
}

/* ROCm counts the devices that a process can open in KFD's order, which need not be that of their addresses. Each
 * partition and each virtual function would count too. */
void opencl_amdgpu_confine(
	const opencl_gpu *const *peers, size_t count, size_t position, char out[OPENCL_ENVIRONMENT_SIZE])
{
	unsigned index = 0;

	for (size_t i = 0; i < count; i++) {
		const opencl_facts *facts = &peers[i]->facts;
		const bool is_divided = opencl_amdgpu_is_partitioned(facts) || peers[i]->partitions.size > 0;
		const double node = facts->hardware[OPENCL_FACT_KFD_NODE].number;
		if (count > 1 ? is_divided || isnan(node) : is_divided && !facts->is_partly_visible) {
			return;
		}
		index += node < peers[position]->facts.hardware[OPENCL_FACT_KFD_NODE].number;
	}
	snprintf(out, OPENCL_ENVIRONMENT_SIZE, VARIABLE "%u", index);
}
