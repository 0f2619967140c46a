/* What the GPUs in systems on a chip have in common: devfreq, which scales their clock, and a thermal zone. */
#ifndef OPENCL_DEVFREQ_H
#define OPENCL_DEVFREQ_H

#include "src/core/sources/source.h"

/* Finds the device that has one of these kernel drivers, which spaces separate. A GPU without an address can be told
 * from another only by its vendor, so there must be exactly one. */
bool opencl_devfreq_discover(
	const opencl_settings *settings, uint32_t vendor_id, const char *kernel_drivers, opencl_gpu *gpu);

/* Reads the clock and the temperature, and ends the read. */
void opencl_devfreq_finish(opencl_sensor *sensor);

#endif
