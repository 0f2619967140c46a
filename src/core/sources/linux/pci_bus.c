#include "src/core/sources/linux/pci_bus.h"

#include "src/core/specs/vendors.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_gpu(const char *folder, opencl_pci_gpu *gpu)
{
	int64_t vendor_id = 0, device_id = 0, class = 0;
	char parent[OPENCL_PCI_TEXT_SIZE];

	memset(gpu, 0, sizeof(*gpu));
	opencl_read_number(folder, "class", &class);
	opencl_read_number(folder, "vendor", &vendor_id);
	opencl_read_number(folder, "device", &device_id);
	if (!opencl_is_pci_card((uint64_t) vendor_id, (uint64_t) device_id, (uint64_t) class)) {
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
