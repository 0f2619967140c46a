/* The texts of sysfs and /proc. */
#include "tests/fuzz/target.h"

#include "core/sensors/parse.h"

#include <math.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const opencl_bytes bytes = {(const char *) data, size};
	const double generation = opencl_parse_pcie_generation(bytes);
	opencl_pci_address address, again;
	opencl_drm_client client;
	char text[64];

	assert(isnan(generation) || (generation >= 1 && generation <= 8));
	assert(!(opencl_parse_uncorrected_errors(bytes) < 0));
	assert(!(opencl_parse_load(bytes) < 0 || opencl_parse_load(bytes) > 1));
	assert(!opencl_parse_drm_client(bytes, &client) || !(client.memory_used < 0));

	if (opencl_pci_parse(opencl_text_copy(text, sizeof(text), bytes), &address)) {
		assert(opencl_pci_parse(opencl_pci_format(&address, text), &again) && opencl_pci_may_match(&address, &again));
	}
	return 0;
}
