/* Which source reads which card. */
#include "src/core/sources/source.h"

#include <string.h>

static const opencl_source no_source = {0};

/* clang-format off */
const opencl_source *const opencl_sources[OPENCL_SOURCE_COUNT] = {
	&no_source,
#define SOURCE(id, name) &opencl_##name##_source,
#include "src/core/gpu/sources.def"
#undef SOURCE
};
/* clang-format on */

opencl_source_id opencl_source_for(uint32_t vendor_id, const char *kernel_driver)
{
	for (opencl_source_id id = OPENCL_SOURCE_NONE + 1; id < OPENCL_SOURCE_COUNT; id++) {
		const opencl_source *source = opencl_sources[id];
		if (!source->kernel_driver || source->vendor_id != vendor_id) {
			continue;
		}
		/* A library also works where sysfs shows no driver: in a sandbox, under WSL and on Windows. */
		if (*kernel_driver ? strcmp(kernel_driver, source->kernel_driver) == 0 : source->open != NULL) {
			return id;
		}
	}
	return OPENCL_SOURCE_NONE;
}
