/* Which of Intel's compute runtimes supports a chip. */
#ifndef OPENCL_SPECS_INTEL_H
#define OPENCL_SPECS_INTEL_H

#include "src/core/base/base.h"

typedef enum {
	OPENCL_INTEL_UNKNOWN_RUNTIME,
	OPENCL_INTEL_NO_RUNTIME, /* Gen7 and Gen7.5 */
	OPENCL_INTEL_LEGACY_RUNTIME, /* Gen8 to Gen11, which the runtime dropped after its release 24.35 */
	OPENCL_INTEL_CURRENT_RUNTIME,
} opencl_intel_runtime;

opencl_intel_runtime opencl_intel_runtime_for(uint32_t pci_device_id);

#endif
