#include "src/core/opencl/probe/driver_variables.h"

#include "src/core/base/environment.h"

#include <string.h>

/* These start the NAME=value entries that drivers read, with a row per driver family. docs/settings.md summarises the
 * list. */
/* clang-format off */
static const char *const prefixes[] = {
	"OCL", "OPENCL_", "CL_", "LD_", "HOME=", "TMPDIR=", "XDG_", "DISPLAY=", /* loaders, and any driver */
	"CUDA_", "NVIDIA_", "__NV", "__GL",
	"ROC", "HIP_", "HSA_", "GPU_", "AMD_", "PAL_",
	"ZE_", "ZES_", "NEO", "IGC_", "INTEL_", "ONEAPI_", "SYCL_", "Override", "cl_cache_dir=",
	"RUSTICL_", "MESA_", "DRI_", "LIBGL_", "GALLIUM_", "CLOVER_", "LP_", "RADEON_", "NOUVEAU_", "PAN_", "ZINK_",
	"POCL_", "HWLOC_", "CLVK_", "VK_", "MALI_",
};
/* clang-format on */

static bool is_driver_variable(const char *entry)
{
	for (size_t i = 0; i < OPENCL_COUNT(prefixes); i++) {
		if (entry[0] == prefixes[i][0] && strncmp(entry, prefixes[i], strlen(prefixes[i])) == 0) {
			return true;
		}
	}
	return false;
}

uint64_t opencl_driver_variables_hash(char **environment)
{
	uint64_t sum = 0;

	/* With this switch, Intel's driver reads hundreds of variables that have no prefix in common. */
	if (opencl_environment_get(environment, "NEOReadDebugKeys")) {
		return opencl_environment_hash(environment);
	}
	for (; *environment; environment++) {
		sum += is_driver_variable(*environment) ? opencl_hash(0, *environment, strlen(*environment)) : 0;
	}
	return sum;
}
