/* A card's memory, and the MIG instances that it is divided among. */
#include "src/core/sources/nvml/nvml.h"

#include <math.h>
#include <string.h>

static double bytes_or_nan(unsigned long long bytes)
{
	return bytes == ~0ULL ? NAN : (double) bytes;
}

/* The older call counts what the driver reserves as used, as nvidia-smi did while there was no other. */
static nvml_memory ask_memory(nvml_query *query)
{
	nvml_memory_v2 memory = {NVML_STRUCT_VERSION(nvml_memory_v2, 2U), ~0ULL, ~0ULL, ~0ULL, ~0ULL};
	nvml_memory_v1 old = {~0ULL, ~0ULL, ~0ULL};

	if (opencl_nvml.memory_v2 && opencl_nvml_got(query, opencl_nvml.memory_v2(query->device, &memory))) {
		return (nvml_memory){bytes_or_nan(memory.total), bytes_or_nan(memory.used), bytes_or_nan(memory.free), false};
	}
	if (opencl_nvml.memory_v1 && opencl_nvml_got(query, opencl_nvml.memory_v1(query->device, &old))) {
		return (nvml_memory){bytes_or_nan(old.total), bytes_or_nan(old.used), bytes_or_nan(old.free), false};
	}
	return (nvml_memory){NAN, NAN, NAN, false};
}

size_t opencl_nvml_instances(nvml_device device, nvml_device out[NVML_MAX_INSTANCES])
{
	const double most = opencl_nvml_number(&(nvml_query){.device = device}, opencl_nvml.max_instances);
	size_t count = 0;

	for (unsigned i = 0; opencl_nvml.instance && i < most && i < NVML_MAX_INSTANCES; i++) {
		count += opencl_nvml.instance(device, i, &out[count]) == NVML_SUCCESS;
	}
	return count;
}

nvml_memory opencl_nvml_memory(nvml_query *query)
{
	const nvml_memory own = ask_memory(query);
	nvml_memory sum = {0, 0, 0, true};
	nvml_device instances[NVML_MAX_INSTANCES];
	const size_t count = query->error == NVML_ERROR_NO_PERMISSION ? opencl_nvml_instances(query->device, instances) : 0;
	uint64_t counted = 0;

	for (size_t i = 0; i < count; i++) {
		nvml_query instance = {.device = instances[i]};
		/* The compute instances of one GPU instance share its memory. */
		const double id = opencl_nvml_number(&instance, opencl_nvml.gpu_instance_id);
		const uint64_t bit = id < 64 ? UINT64_C(1) << (unsigned) id : 0;
		if (!(counted & bit)) {
			const nvml_memory part = ask_memory(&instance);
			sum = (nvml_memory){sum.total + part.total, sum.used + part.used, sum.free + part.free, true};
			query->answers += instance.answers;
		}
		counted |= bit;
	}
	return count > 0 ? sum : own;
}

static opencl_partition read_instance(nvml_device device)
{
	opencl_partition partition = {.kind = OPENCL_PARTITION_MIG};
	nvml_query query = {.device = device};
	char name[NVML_TEXT_SIZE + 1];
	const double memory = ask_memory(&query).total;

	/* The name is the card's, and then "MIG 1g.10gb". */
	const char *profile = strstr(opencl_nvml_text(&query, opencl_nvml.name, name), "MIG ");
	opencl_text_copy(partition.name, sizeof(partition.name), opencl_string_bytes(profile ? profile + 4 : ""));
	opencl_nvml_identify(&query, partition.uuid, partition.environment);
	partition.memory = memory > 0 && memory < 0x1p53 ? (uint64_t) memory : 0;
	return partition;
}

/* Where one instance is all that this process has, the card stands for it. */
static void stand_for_instance(opencl_facts *facts, nvml_device device, const opencl_partition *partition)
{
	nvml_attributes attributes = {0};

	memcpy(facts->environment, partition->environment, sizeof(facts->environment));
	facts->memory = partition->memory;
	if (opencl_nvml.attributes && opencl_nvml.attributes(device, &attributes) == NVML_SUCCESS) {
		facts->core_count = attributes.multiprocessors;
	}
}

void opencl_nvml_read_partitions(opencl_sensor *sensor)
{
	opencl_facts *facts = &sensor->gpu.facts;
	nvml_query query = {.device = sensor->handle};
	nvml_device instances[NVML_MAX_INSTANCES];
	unsigned pending;

	if (opencl_nvml_pair(&query, opencl_nvml.mig_mode, &pending) != 1) {
		if (opencl_fact_is_known(facts, OPENCL_FACT_PARTITION_MODE)) {
			facts->hardware[OPENCL_FACT_PARTITION_MODE] = (opencl_fact){0};
			opencl_nvml_read_facts(sensor);
		}
		return;
	}
	/* A job that is given the whole card's UUID would get one of its instances, or none. */
	opencl_fact_set_text(facts, OPENCL_FACT_PARTITION_MODE, "MIG");
	memset(facts->environment, 0, sizeof(facts->environment));

	const size_t count = opencl_nvml_instances(query.device, instances);
	for (size_t i = 0; i < count; i++) {
		const opencl_partition partition = read_instance(instances[i]);
		opencl_sensor_add_partition(sensor, &partition);
		if (count == 1 && opencl_nvml_memory(&query).is_of_instances) {
			stand_for_instance(facts, instances[i], &partition);
		}
	}
}
