/* An AMD card's figures. Plain files come first, and the table gpu_metrics gives what they lack. */
#ifndef OPENCL_AMDGPU_FIGURES_H
#define OPENCL_AMDGPU_FIGURES_H

#include "src/core/sources/amdgpu/gpu_metrics.h"
#include "src/core/sources/source.h"

opencl_gpu_metrics opencl_amdgpu_read_metrics(opencl_readout *readout);
void opencl_amdgpu_read_figures(opencl_readout *readout);

#endif
