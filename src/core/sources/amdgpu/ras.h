/* The errors of memory and of XGMI links, from the driver's folder "ras". */
#ifndef OPENCL_AMDGPU_RAS_H
#define OPENCL_AMDGPU_RAS_H

#include "src/core/sources/source.h"

void opencl_amdgpu_read_errors(opencl_readout *readout);

#endif
