#include "src/core/sources/amdgpu/partitions.h"

#include <math.h>

size_t opencl_amdgpu_partition_place(const opencl_gpu *gpu, const opencl_kfd_node *node)
{
	const opencl_partition *partitions = (const opencl_partition *) gpu->partitions.data;

	for (size_t i = 0; i < OPENCL_ITEMS(gpu->partitions, opencl_partition); i++) {
		if (partitions[i].kind == OPENCL_PARTITION_COMPUTE && partitions[i].number == node->address.function) {
			return i + 1;
		}
	}
	return 0;
}

/* That of its busiest die. */
static double load_of(const opencl_kfd_node *node, const opencl_gpu_metrics *metrics)
{
	double percent = NAN;

	for (uint64_t die = 0; die < OPENCL_AMD_MAX_DIES && node->die_count; die++) {
		if (die / node->die_count == node->address.function) {
			percent = fmax(percent, metrics->die_percent[die]);
		}
	}
	return percent / 100;
}

/* The kernel counts memory only for the whole card and for each job, so a partition's is the sum of its jobs'. */
static double memory_used_on(const opencl_readout *readout, const opencl_kfd_node *node)
{
	opencl_buffer jobs = {0};
	double sum = opencl_kfd_jobs(readout->settings, &node, 1, &jobs) ? 0 : NAN;

	for (size_t i = 0; i < OPENCL_ITEMS(jobs, opencl_kfd_job); i++) {
		sum += ((const opencl_kfd_job *) jobs.data)[i].memory_used;
	}
	opencl_buffer_free(&jobs);
	return sum <= (double) node->memory ? sum : NAN;
}

void opencl_amdgpu_read_partition_figures(opencl_readout *readout, const opencl_gpu_metrics *metrics)
{
	opencl_gpu *gpu = &readout->gpu;
	const opencl_kfd_node *nodes[OPENCL_AMD_MAX_DIES];
	const size_t count = opencl_amdgpu_is_partitioned(&gpu->facts) ? opencl_kfd_nodes(readout, nodes) : 0;

	for (size_t i = 0; i < count; i++) {
		const size_t place = opencl_amdgpu_partition_place(gpu, nodes[i]);
		const double used = memory_used_on(readout, nodes[i]), total = (double) nodes[i]->memory;
		const opencl_partition_figures own = {true, used, total - used, load_of(nodes[i], metrics)};
		if (place) {
			((opencl_partition *) gpu->partitions.data)[place - 1].figures = own;
		}
		if (gpu->facts.is_partly_visible) {
			gpu->reading.figures[OPENCL_FIGURE_UTILIZATION] = own.utilization;
			gpu->reading.figures[OPENCL_FIGURE_MEMORY_TOTAL] = total;
			gpu->reading.figures[OPENCL_FIGURE_MEMORY_USED] = own.memory_used;
			gpu->reading.figures[OPENCL_FIGURE_MEMORY_FREE] = own.memory_free;
		}
	}
}
