/* The GPUs on the PCI bus, from sysfs. */
#include "core/base/system.h"
#include "core/probe/host.h"
#include "core/snapshot/format.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_gpu(int64_t vendor, int64_t device, int64_t class)
{
	/* ATI's Rage XL, Radeon 7000 and ES1000 are management VGA chips. Today's have other vendors. */
	static const int64_t management_chips[] = {0x4752, 0x5159, 0x515E, 0x515F, 0x5969};
	enum {
		DISPLAY_CONTROLLER = 0x03,
		PROCESSING_ACCELERATOR = 0x12
	};

	if (vendor != OPENCL_PCI_AMD) {
		return (vendor == OPENCL_PCI_NVIDIA || vendor == OPENCL_PCI_INTEL) && class >> 16 == DISPLAY_CONTROLLER;
	}
	for (size_t i = 0; i < OPENCL_COUNT(management_chips); i++) {
		if (device == management_chips[i]) {
			return false;
		}
	}
	/* Instinct MI300 is an accelerator. Intel's accelerators are NPUs. */
	return class >> 16 == DISPLAY_CONTROLLER || class >> 16 == PROCESSING_ACCELERATOR;
}

static bool read_gpu(const char *folder, opencl_pci_gpu *gpu)
{
	int64_t vendor = 0, device = 0, class = 0;

	memset(gpu, 0, sizeof(*gpu));
	opencl_read_number(folder, "vendor", &vendor);
	gpu->vendor_id = (uint32_t) vendor;
	opencl_read_number(folder, "class", &class);
	if (!is_gpu(vendor, device, class)) {
		return false;
	}
	opencl_read_number(folder, "device", &device);
	gpu->device_id = (uint32_t) device;
	opencl_read_link_name(folder, "driver", gpu->kernel_driver, sizeof(gpu->kernel_driver));
	return is_gpu(vendor, device, class);
}

void opencl_walk_pci_bus(const char *system_root, opencl_pci_visitor *visit, void *context)
{
	char *bus = opencl_format("%s/sys/bus/pci/devices", system_root);
	opencl_listing devices;
	opencl_pci_gpu gpu;

	opencl_list_folder(bus, "", "", &devices);
	for (size_t i = 0; i < devices.count; i++) {
		char *folder = opencl_format("%s/%s", bus, devices.names[i]);
		const bool found = read_gpu(folder, &gpu) && opencl_pci_parse(devices.names[i], &gpu.address);
		visit(devices.names[i], found ? &gpu : NULL, context);
		free(folder);
	}
	opencl_listing_free(&devices);
	free(bus);
}

/* A vendor's line starts with its id, and those of its devices follow, each after one tab. */
static void read_names(FILE *ids, opencl_pci_gpu *gpus, size_t count)
{
	unsigned long vendor = 0;
	char line[512], *name;

	while (fgets(line, sizeof(line), ids)) {
		if (line[0] != '\t') {
			vendor = line[0] == '#' || line[0] == '\n' ? vendor : strtoul(line, NULL, 16);
			continue;
		}
		for (size_t i = 0; line[1] != '\t' && i < count; i++) {
			if (gpus[i].vendor_id == vendor && gpus[i].device_id == strtoul(line, &name, 16)) {
				opencl_text_copy(gpus[i].name, sizeof(gpus[i].name), opencl_text(opencl_string_bytes(name)));
			}
		}
	}
}

static void name_gpus(opencl_pci_gpu *gpus, size_t count)
{
	static const char *const places[] = {"/usr/share/misc/pci.ids", "/usr/share/hwdata/pci.ids", "/usr/share/pci.ids"};

	for (size_t i = 0; count > 0 && i < OPENCL_COUNT(places); i++) {
		FILE *ids = fopen(places[i], "r");
		if (ids) {
			read_names(ids, gpus, count);
			fclose(ids);
			return;
		}
	}
}

static void collect(const char *address, const opencl_pci_gpu *gpu, void *found)
{
	(void) address;
	if (gpu) {
		opencl_buffer_append(found, gpu, sizeof(*gpu));
	}
}

void opencl_report_pci_gpus(opencl_report *report, const char *system_root)
{
	opencl_buffer found = {0};

	opencl_walk_pci_bus(system_root, collect, &found);
	opencl_pci_gpu *gpus = (opencl_pci_gpu *) found.data;
	const size_t count = found.size / sizeof(*gpus);
	name_gpus(gpus, count);
	for (size_t i = 0; i < count; i++) {
		opencl_report_record(report, OPENCL_TAG_GPU, 0, &gpus[i], sizeof(gpus[i]));
	}
	opencl_buffer_free(&found);
}
