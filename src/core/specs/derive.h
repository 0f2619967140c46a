/* Takes the driver's plausible figures, lets the vendor's tables correct and complete them, and computes the peaks. */
#ifndef OPENCL_DERIVE_H
#define OPENCL_DERIVE_H

#include "src/core/specs/specs.h"

/* A pure function of the snapshot, and safe on any answers. */
void opencl_specs_derive(const opencl_object *device, opencl_specs *specs);

/* Derives specs from a report, with the same tables as for a device. The name stays "" where none is known. */
void opencl_specs_derive_reported(const opencl_gpu_report *report, opencl_specs *specs);

#endif
