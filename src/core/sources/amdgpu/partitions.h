/* The load and memory of each compute partition of an Instinct. */
#ifndef OPENCL_AMDGPU_PARTITIONS_H
#define OPENCL_AMDGPU_PARTITIONS_H

#include "src/core/sources/amdgpu/kfd.h"

/* Where this process has only one partition, its figures also replace the card's. */
void opencl_amdgpu_read_partition_figures(opencl_readout *readout, const opencl_gpu_metrics *metrics);

/* The place of a node's partition among the card's, counted from 1; or 0. */
size_t opencl_amdgpu_partition_place(const opencl_gpu *gpu, const opencl_kfd_node *node);

#endif
