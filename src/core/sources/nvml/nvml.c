/* NVIDIA's cards, from NVML: how they are found. The other nvml_*.c files read them. */
#include "src/core/sources/nvml/nvml.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where a device cgroup forbids the driver's own file, NVML says only "unknown error". A running container comes to
 * that when the host's systemd reloads. */
static opencl_reason explain_failure(const opencl_settings *settings, opencl_reason reason)
{
	char path[OPENCL_PATH_SIZE];
	const bool may_be_forbidden = reason == OPENCL_REASON_DRIVER_ERROR || reason == OPENCL_REASON_PERMISSION_DENIED;

	return may_be_forbidden && opencl_path_join(path, settings->system_root, "dev/nvidiactl") &&
			opencl_access_error(path) == EPERM
		? OPENCL_REASON_CGROUP_DENIED
		: reason;
}

static opencl_reason open_library(const opencl_settings *settings)
{
	return explain_failure(settings, opencl_nvml_open());
}

static unsigned count_cards(const opencl_settings *settings)
{
	unsigned count = 0;

	(void) settings;
	return opencl_nvml.count(&count) == NVML_SUCCESS ? count : 0;
}

static bool discover(const opencl_settings *settings, unsigned index, opencl_gpu *gpu)
{
	nvml_device device;
	nvml_pci_info info = {0};

	(void) settings;
	if (!opencl_nvml.pci_info || opencl_nvml.by_index(index, &device) != NVML_SUCCESS ||
		opencl_nvml.pci_info(device, &info) != NVML_SUCCESS) {
		return false;
	}
	info.bus_id[sizeof(info.bus_id) - 1] = '\0';
	gpu->location.vendor_id = OPENCL_PCI_NVIDIA;
	return opencl_pci_parse(info.bus_id, &gpu->location.address);
}

/* The kernel's driver names the device file also of a card that NVML does not give out. */
static void find_node(opencl_readout *readout, const char *address)
{
	char *folder = opencl_format("%s/proc/driver/nvidia/gpus/%s", readout->settings->system_root, address);
	char text[1024];

	opencl_read_text(folder, "information", text, sizeof(text));
	const char *line = strstr(text, "Device Minor:");
	if (line) {
		snprintf(readout->gpu.facts.node, sizeof(readout->gpu.facts.node), "/dev/nvidia%lu",
			strtoul(line + strlen("Device Minor:"), NULL, 10));
	}
	free(folder);
}

/* NVML leaves out both another container's card and one that the driver could not start. Only the latter's device file
 * is there for this process. */
static opencl_reason explain_absence(const opencl_readout *readout)
{
	const opencl_facts *facts = &readout->gpu.facts;
	char path[OPENCL_PATH_SIZE];

	/* Only a card that NVML once knew has a name. */
	if (facts->name[0]) {
		return OPENCL_REASON_REMOVED;
	}
	const bool has_path = facts->node[0] && opencl_path_join(path, readout->settings->system_root, facts->node + 1);
	const int error = has_path ? opencl_access_error(path) : ENOENT;
	return !error         ? OPENCL_REASON_DRIVER_ERROR
		: error == EACCES ? OPENCL_REASON_PERMISSION_DENIED
						  : OPENCL_REASON_NOT_ASSIGNED;
}

static void begin(opencl_readout *readout)
{
	opencl_gpu *gpu = &readout->gpu;
	char address[OPENCL_PCI_TEXT_SIZE];
	const int error = opencl_nvml.by_address(opencl_pci_format(&gpu->location.address, address), &readout->handle);

	if (!gpu->facts.node[0] && (error || !gpu->reading.facts_read_at)) {
		find_node(readout, address);
	}
	gpu->reading.reason = error == NVML_ERROR_NOT_FOUND ? explain_absence(readout)
														: explain_failure(readout->settings, opencl_nvml_reason(error));
	if (!error && readout->is_monitored && !readout->subscription) {
		opencl_nvml_subscribe_to_xids(readout);
	}
}

static void read_card(opencl_readout *readout)
{
	nvml_query query = {.device = readout->handle, .trouble = OPENCL_REASON_NO_SENSORS};

	if (readout->reads_facts) {
		opencl_nvml_read_facts(readout);
	}
	if (readout->reads_costly) {
		opencl_nvml_list_partitions(readout);
	}
	opencl_nvml_read_figures(&query, readout);
	opencl_nvml_read_partitions(readout);
	opencl_nvml_read_links(&query, readout);
	opencl_nvml_read_faults(&query, readout);

	/* A healthy card can have one broken sensor, but not more of them than sound ones. */
	if (query.answers <= query.driver_errors || opencl_state_of(query.trouble) == OPENCL_STATE_LOST) {
		readout->gpu.reading.reason = explain_failure(readout->settings, query.trouble);
	}
}

const opencl_source opencl_nvml_source = {
	.name = "nvml",
	.vendor_id = OPENCL_PCI_NVIDIA,
	.kernel_driver = "nvidia",
	.open = open_library,
	.count = count_cards,
	.discover = discover,
	.read_events = opencl_nvml_collect_xids,
	.begin = begin,
	.read = read_card,
	.read_processes = opencl_nvml_read_processes,
};
