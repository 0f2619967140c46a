#include "src/core/sources/linux/pci_facts.h"

#include "src/core/gpu/sample.h"
#include "src/core/sources/linux/pci_bus.h"
#include "src/core/sources/linux/pcie_link.h"
#include "src/core/sources/linux/sysfs.h"
#include "src/core/specs/vendors.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static opencl_reason power_state(const opencl_readout *readout)
{
	char status[16];

	opencl_read_text(readout->folder, "power/runtime_status", status, sizeof(status));
	if (strcmp(status, "suspended") == 0 || strcmp(status, "suspending") == 0) {
		return OPENCL_REASON_SUSPENDED;
	}
	/* The kernel says "error" where it failed to suspend or resume the card, and has given up. */
	return strcmp(status, "error") == 0 ? OPENCL_REASON_RESET_REQUIRED : OPENCL_REASON_NONE;
}

/* Some cards have a variant of vfio-pci, such as nvgrace_gpu_vfio_pci. Xen has pciback. */
bool opencl_is_passed_through(uint32_t vendor_id, const char *kernel_driver)
{
	const opencl_vendor *vendor = opencl_vendor_of_id(vendor_id);

	return (strstr(kernel_driver, "vfio") && !(vendor && vendor->runs_on_vfio)) ||
		strcmp(kernel_driver, "pci-stub") == 0 || strcmp(kernel_driver, "pciback") == 0;
}

static opencl_reason reason_without_source(uint32_t vendor_id, const char *kernel_driver)
{
	if (opencl_is_passed_through(vendor_id, kernel_driver)) {
		return OPENCL_REASON_PASSED_THROUGH;
	}
	return *kernel_driver ? OPENCL_REASON_NO_SENSORS : OPENCL_REASON_NO_KERNEL_DRIVER;
}

opencl_reason opencl_readout_locate(opencl_readout *readout)
{
	const opencl_location *location = &readout->gpu.location;
	opencl_facts *facts = &readout->gpu.facts;
	char kernel_driver[32];
	int64_t vendor_id;

	if (!location->address.has_domain) {
		snprintf(readout->folder, sizeof(readout->folder), "%s%s", readout->settings->system_root, facts->folder);
		return power_state(readout);
	}
	opencl_pci_folder(readout->settings->system_root, &location->address, readout->folder);
	opencl_read_link_name(readout->folder, "driver", kernel_driver, sizeof(kernel_driver));
	if (!*kernel_driver && facts->is_on_bus && opencl_read_number(readout->folder, "vendor", &vendor_id) == ENOENT) {
		return OPENCL_REASON_REMOVED;
	}
	if (strcmp(kernel_driver, facts->hardware[OPENCL_FACT_KERNEL_DRIVER].text) != 0) {
		/* Another driver, or none, has taken the card. */
		facts->hardware[OPENCL_FACT_KERNEL_DRIVER] = facts->hardware[OPENCL_FACT_DRIVER_VERSION] = (opencl_fact){0};
		opencl_fact_set_text(facts, OPENCL_FACT_KERNEL_DRIVER, kernel_driver);
		readout->gpu.reading.facts_read_at = 0;
	}
	/* sysfs makes the link anew whenever a driver takes the card, and does not use an inode twice. */
	facts->binding = opencl_link_inode(readout->folder, "driver");
	facts->source = opencl_source_for(location->vendor_id, kernel_driver);
	return facts->source == OPENCL_SOURCE_NONE ? reason_without_source(location->vendor_id, kernel_driver)
											   : power_state(readout);
}

void opencl_set_pci_id(opencl_gpu *gpu, uint32_t device_id)
{
	char text[24];

	gpu->facts.device_id = device_id;
	snprintf(text, sizeof(text), "%04x:%04x", (unsigned) gpu->location.vendor_id, (unsigned) device_id);
	opencl_fact_set_text(&gpu->facts, OPENCL_FACT_PCI_ID, text);
}

/* A driver that is part of Linux has no version of its own. */
static void read_driver_version(opencl_readout *readout)
{
	opencl_facts *facts = &readout->gpu.facts;
	const opencl_source *source = opencl_sources[facts->source];
	char version[OPENCL_FACT_TEXT_SIZE + 1];

	if (opencl_read_text(readout->folder, "driver/module/version", version, sizeof(version)) != 0 && source->name &&
		!source->open) {
		opencl_read_text(readout->settings->system_root, "proc/sys/kernel/osrelease", version, sizeof(version));
	}
	opencl_fact_set_text(facts, OPENCL_FACT_DRIVER_VERSION, version);
}

static void read_render_node(opencl_readout *readout)
{
	opencl_facts *facts = &readout->gpu.facts;
	char found[OPENCL_SUBFOLDER_SIZE], node[sizeof(facts->node)] = "";

	opencl_sysfs_find(readout, "drm", "renderD", found);
	if (*found) {
		snprintf(node, sizeof(node), "/dev/dri/%.20s", found + strlen("drm/"));
		opencl_fact_set_text(facts, OPENCL_FACT_RENDER_NODE, node);
	}
	/* A library's jobs go through device files of its own. */
	if (!opencl_sources[facts->source]->open) {
		memcpy(facts->node, node, sizeof(node));
	}
}

static void read_virtual_functions(opencl_readout *readout)
{
	for (unsigned i = 0; i < OPENCL_MAX_PARTITIONS; i++) {
		opencl_partition function = {.kind = OPENCL_PARTITION_SRIOV};
		char link[24], address[OPENCL_PCI_TEXT_SIZE];
		snprintf(link, sizeof(link), "virtfn%u", i);
		opencl_read_link_name(readout->folder, link, address, sizeof(address));
		if (!opencl_pci_parse(address, &function.address)) {
			return;
		}
		opencl_readout_add_partition(readout, &function);
	}
}

void opencl_read_pci_facts(opencl_readout *readout)
{
	const opencl_source *source = opencl_sources[readout->gpu.facts.source];

	opencl_fact_set_number(&readout->gpu.facts, OPENCL_FACT_NUMA_NODE, opencl_sysfs_number(readout, ".", "numa_node"));
	read_driver_version(readout);
	read_render_node(readout);
	readout->gpu.partitions.size = 0;
	read_virtual_functions(readout);
	if (source->read_passive_facts) {
		source->read_passive_facts(readout);
	}
	/* The kernel wakes a card to answer for its link. */
	if (power_state(readout) == OPENCL_REASON_NONE) {
		opencl_read_link_facts(readout);
	}
	readout->error = 0;
}
