/* A card's memory, and the MIG instances that it is divided among. */
#include "src/core/sources/nvml/nvml.h"

#include <math.h>

static double bytes_or_nan(unsigned long long bytes)
{
	return bytes == ~0ULL ? NAN : (double) bytes;
}

/* The older call counts what the driver reserves as used, as nvidia-smi did while there was no other. */
static nvml_memory ask_memory(nvml_query *query)
{
	nvml_memory_v2 memory = {NVML_STRUCT_VERSION(nvml_memory_v2, 2U), ~0ULL, ~0ULL, ~0ULL, ~0ULL};
	nvml_memory_v1 old = {~0ULL, ~0ULL, ~0ULL};

	if (OPENCL_NVML_ASK(query, memory_v2, &memory)) {
		return (nvml_memory){bytes_or_nan(memory.total), bytes_or_nan(memory.used), bytes_or_nan(memory.free), false};
	}
	if (opencl_nvml.memory_v1 && OPENCL_NVML_ASK(query, memory_v1, &old)) {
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
