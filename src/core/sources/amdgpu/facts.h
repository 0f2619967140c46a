/* An AMD card's facts and compute partitions, and how ROCm names them. */
#ifndef OPENCL_AMDGPU_FACTS_H
#define OPENCL_AMDGPU_FACTS_H

#include "src/core/sources/source.h"

void opencl_amdgpu_read_passive_facts(opencl_readout *readout);
void opencl_amdgpu_read_partitions(opencl_readout *readout);
void opencl_amdgpu_confine(
	const opencl_gpu *const *peers, size_t count, size_t position, char out[OPENCL_ENVIRONMENT_SIZE]);

#endif
