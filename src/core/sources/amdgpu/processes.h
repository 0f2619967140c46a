/* The processes on an AMD card: the graphics driver's clients, and the jobs of ROCm that KFD shows to everyone. */
#ifndef OPENCL_AMDGPU_PROCESSES_H
#define OPENCL_AMDGPU_PROCESSES_H

#include "src/core/sources/source.h"

opencl_process_listing opencl_amdgpu_read_processes(opencl_readout *readout);

#endif
