/* What the GPUs in systems on a chip have in common: a platform device, devfreq for its clock, and a thermal zone. */
#ifndef OPENCL_SOC_PLATFORM_H
#define OPENCL_SOC_PLATFORM_H

#include "src/core/sources/source.h"

/* Finds the device that has one of these kernel drivers, which spaces separate. A GPU without an address can be told
 * from another only by its vendor, so there must be exactly one. */
bool opencl_soc_discover(
	const opencl_settings *settings, uint32_t vendor_id, const char *kernel_drivers, opencl_gpu *gpu);

/* Reads the clock and the temperature, and ends the read. */
void opencl_soc_finish(opencl_readout *readout);

#endif
