#include "src/core/sources/linux/pci_bus.h"

#include "src/core/specs/vendors.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_management_chip(const opencl_vendor *vendor, int64_t device_id)
{
	for (const uint16_t *id = vendor->management_chips; id && *id; id++) {
		if (device_id == *id) {
			return true;
		}
	}
	return false;
}

static bool read_gpu(const char *folder, opencl_pci_gpu *gpu)
{
	int64_t vendor_id = 0, device_id = 0, class = 0;
	char parent[OPENCL_PCI_TEXT_SIZE];

	memset(gpu, 0, sizeof(*gpu));
	opencl_read_number(folder, "class", &class);
	const unsigned form = class >> 16 == 0x03 ? OPENCL_GPU_AS_DISPLAY
		: class >> 16 == 0x12                 ? OPENCL_GPU_AS_ACCELERATOR
											  : 0;
	if (!form) {
		return false;
	}
	opencl_read_number(folder, "vendor", &vendor_id);
	opencl_read_number(folder, "device", &device_id);
	const opencl_vendor *vendor = opencl_vendor_of_id((uint64_t) vendor_id);
	if (!vendor || !(vendor->gpu_forms & form) || is_management_chip(vendor, device_id)) {
		return false;
	}
	gpu->vendor_id = (uint32_t) vendor_id;
	gpu->device_id = (uint32_t) device_id;
	opencl_read_link_name(folder, "driver", gpu->kernel_driver, sizeof(gpu->kernel_driver));
	opencl_read_link_name(folder, "physfn", parent, sizeof(parent));
	gpu->is_virtual_function = parent[0] != '\0';
	return true;
}

void opencl_walk_pci_bus(const char *system_root, opencl_pci_visitor *visit, void *context)
{
	char *bus = opencl_format("%s" OPENCL_PCI_DEVICES, system_root);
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

uint64_t opencl_pci_bus_hash(const char *system_root)
{
	char *bus = opencl_format("%s" OPENCL_PCI_DEVICES, system_root);
	opencl_listing devices;
	uint64_t hash = 1;

	opencl_list_folder(bus, "", "", &devices);
	for (size_t i = 0; i < devices.count; i++) {
		hash = opencl_hash(hash, devices.names[i], strlen(devices.names[i]));
	}
	opencl_listing_free(&devices);
	free(bus);
	return hash;
}

void opencl_pci_folder(const char *system_root, const opencl_pci_address *address, char out[OPENCL_PATH_SIZE])
{
	char text[OPENCL_PCI_TEXT_SIZE];

	snprintf(out, OPENCL_PATH_SIZE, "%s" OPENCL_PCI_DEVICES "/%s", system_root, opencl_pci_format(address, text));
}
