#include "src/core/sources/linux/pci_names.h"

#include <stdio.h>
#include <stdlib.h>

static bool has_vendor(const opencl_sample *sample, unsigned long least, unsigned long most)
{
	for (size_t i = 0; i < sample->count; i++) {
		if (sample->gpus[i].location.vendor_id >= least && sample->gpus[i].location.vendor_id <= most) {
			return true;
		}
	}
	return false;
}

static void name_device(opencl_sample *sample, unsigned long vendor_id, const char *line)
{
	char *name;
	const unsigned long device_id = strtoul(line, &name, 16);

	for (size_t i = 0; i < sample->count; i++) {
		opencl_gpu *gpu = &sample->gpus[i];
		if (gpu->location.vendor_id == vendor_id && gpu->facts.device_id == device_id && gpu->facts.is_on_bus) {
			opencl_text_copy(gpu->facts.bus_name, sizeof(gpu->facts.bus_name), opencl_text(opencl_string_bytes(name)));
		}
	}
}

/* A vendor's line starts with its id, and those of its devices follow, each after one tab. The ids are in order. */
static void read_names(FILE *ids, opencl_sample *sample)
{
	unsigned long vendor_id = 0;
	bool is_wanted = false;
	char line[512];

	while (fgets(line, sizeof(line), ids)) {
		if (line[0] == '\t' && line[1] != '\t' && is_wanted) {
			name_device(sample, vendor_id, line);
		} else if (line[0] != '\t' && line[0] != '#' && line[0] != '\n') {
			vendor_id = strtoul(line, NULL, 16);
			is_wanted = has_vendor(sample, vendor_id, vendor_id);
			if (!has_vendor(sample, vendor_id, UINT32_MAX)) {
				return;
			}
		}
	}
}

void opencl_name_gpus(opencl_sample *sample)
{
	static const char *const paths[] = {"/usr/share/misc/pci.ids", "/usr/share/hwdata/pci.ids", "/usr/share/pci.ids"};

	for (size_t i = 0; sample->count > 0 && i < OPENCL_COUNT(paths); i++) {
		FILE *ids = fopen(paths[i], "r");
		if (ids) {
			read_names(ids, sample);
			fclose(ids);
			return;
		}
	}
}
