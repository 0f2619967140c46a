/* The devices that ROCm sees, from the topology of the kernel's compute driver. Reading it wakes no card. */
#ifndef OPENCL_KFD_H
#define OPENCL_KFD_H

#include "src/core/sources/amdgpu/gpu_metrics.h"
#include "src/core/sources/source.h"

/* One device of ROCm's, as the kernel's compute driver (KFD) lists it: a card, or one compute partition of a card. */
typedef struct {
	unsigned number;
	opencl_pci_address address; /* a partition's number stands in the function */
	uint64_t gpu_id;
	uint64_t unique_id; /* 0 where the card has none, or shares it with another device */
	uint64_t target; /* 110003 for gfx1103 */
	uint64_t render_minor;
	uint64_t die_count;
	uint64_t core_count;
	uint64_t clock_frequency;
	uint64_t memory;
} opencl_kfd_node;

/* SPX is the mode in which an Instinct is whole. The others are DPX, TPX, QPX and CPX. */
static inline bool opencl_amdgpu_is_partitioned(const opencl_facts *facts)
{
	const char *mode = facts->hardware[OPENCL_FACT_PARTITION_MODE].text;

	return opencl_ends_with(mode, "PX") && mode[0] != 'S';
}

/* Finds the card's nodes and returns their count. The kernel hides those that a container was not given. */
size_t opencl_kfd_nodes(opencl_readout *readout, const opencl_kfd_node *out[OPENCL_AMD_MAX_DIES]);

/* What one of ROCm's jobs holds on one node. */
typedef struct {
	uint64_t pid; /* the host's */
	size_t node; /* an index into the nodes that were asked for */
	double memory_used;
} opencl_kfd_job;

/* Appends an opencl_kfd_job for each job on each of the nodes. Anyone may read them. False where KFD lists no jobs. */
bool opencl_kfd_jobs(
	const opencl_settings *settings, const opencl_kfd_node *const *nodes, size_t count, opencl_buffer *jobs);

#endif
