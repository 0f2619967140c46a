/* Finds the device files that GPUs need and that this user cannot open. It opens none, because that would wake the
 * card. */
#include "src/core/opencl/probe/host.h"

#ifdef OPENCL_CAN_ISOLATE
#include "src/core/base/system.h"
#include "src/core/opencl/snapshot/format.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
	opencl_report *report;
	const char *root;
	opencl_buffer seen; /* paths, with spaces between */
	bool has_nvidia; /* a card under NVIDIA's own kernel driver */
} node_search;

static void describe_owner(const char *path, opencl_node *node)
{
	struct group entry, *group = NULL;
	struct stat status;
	char room[16384];

	if (stat(path, &status) != 0) {
		return;
	}
	node->group_id = status.st_gid;
	node->mode = status.st_mode;
	getgrgid_r(status.st_gid, &entry, room, sizeof(room), &group);
	opencl_text_copy(node->group, sizeof(node->group), opencl_string_bytes(group ? group->gr_name : ""));
}

/* Reports a device file that cannot be opened, unless it was seen before. A NULL `vendor_id` only marks it as seen, for
 * a file that OpenCL does not need. */
static void check(node_search *search, const char *folder, const char *name, const uint32_t *vendor_id)
{
	opencl_node node = {0};

	snprintf(node.path, sizeof(node.path), "%s/%s", folder, name);
	if (opencl_has_word(opencl_buffer_bytes(&search->seen), opencl_string_bytes(node.path))) {
		return;
	}
	opencl_buffer_append(&search->seen, " ", 1);
	opencl_buffer_append(&search->seen, node.path, strlen(node.path));

	char *path = opencl_format("%s%s", search->root, node.path);
	if (vendor_id && faccessat(AT_FDCWD, path, R_OK | W_OK, AT_EACCESS) != 0) {
		node.error = errno;
		node.vendor_id = *vendor_id;
		describe_owner(path, &node);
		opencl_report_record(search->report, OPENCL_TAG_NODE, 0, &node, sizeof(node));
	}
	free(path);
}

/* Checks the device file in `folder` for each entry of the folder `listed` that has the prefix. */
static void check_all(
	node_search *search, const char *listed, const char *prefix, const char *folder, const uint32_t *vendor_id)
{
	char *path = opencl_format("%s%s", search->root, listed);
	opencl_listing entries;

	opencl_list_folder(path, prefix, "", &entries);
	for (size_t i = 0; i < entries.count; i++) {
		check(search, folder, entries.names[i], vendor_id);
	}
	opencl_listing_free(&entries);
	free(path);
}

static bool exists(const node_search *search, const char *name)
{
	char *path = opencl_format("%s%s", search->root, name);
	const bool found = access(path, F_OK) == 0;

	free(path);
	return found;
}

static void check_pci_device(const char *address, const opencl_pci_gpu *gpu, void *context)
{
	node_search *search = context;
	char *drm = opencl_format("/sys/bus/pci/devices/%s/drm", address);
	const bool is_nvidia = gpu && strcmp(gpu->kernel_driver, "nvidia") == 0;

	check_all(search, drm, "renderD", "/dev/dri", gpu && !is_nvidia ? &gpu->vendor_id : NULL);
	search->has_nvidia |= is_nvidia;
	free(drm);
}

/* amdgpu makes a platform device for each partition that an Instinct could have, whether it is in use or not. */
static void skip_partition_nodes(node_search *search)
{
	char *platform = opencl_format("%s/sys/devices/platform", search->root);
	opencl_listing devices;

	opencl_list_folder(platform, "amdgpu_xcp", "", &devices);
	for (size_t i = 0; i < devices.count; i++) {
		char *drm = opencl_format("/sys/devices/platform/%s/drm", devices.names[i]);
		check_all(search, drm, "renderD", "/dev/dri", NULL);
		free(drm);
	}
	opencl_listing_free(&devices);
	free(platform);
}

static void check_nvidia(node_search *search)
{
	const uint32_t nvidia = OPENCL_PCI_NVIDIA;
	char prefix[] = "nvidia0";

	check(search, "/dev", "nvidiactl", &nvidia);
	if (exists(search, "/dev/nvidiactl")) {
		check(search, "/dev", "nvidia-uvm", &nvidia);
	}
	for (; prefix[6] <= '9'; prefix[6]++) {
		check_all(search, "/dev", prefix, "/dev", &nvidia);
	}
}

void opencl_report_nodes(opencl_report *report, const char *system_root)
{
	const uint32_t amd = OPENCL_PCI_AMD, not_on_pci = 0;
	node_search search = {.report = report, .root = system_root};

	opencl_walk_pci_bus(system_root, check_pci_device, &search);
	if (search.has_nvidia || exists(&search, "/dev/nvidiactl")) {
		check_nvidia(&search);
	}
	check_all(&search, "/sys/class/kfd", "kfd", "/dev", &amd);
	check_all(&search, "/dev", "kfd", "/dev", &amd);
	skip_partition_nodes(&search);
	check_all(&search, "/sys/class/drm", "renderD", "/dev/dri", &not_on_pci);
	check_all(&search, "/dev/dri", "renderD", "/dev/dri", &not_on_pci);
	check_all(&search, "/sys/class/misc", "mali", "/dev", &not_on_pci);
	check_all(&search, "/dev", "mali", "/dev", &not_on_pci);
	check_all(&search, "/dev", "kgsl-3d", "/dev", &not_on_pci);
	opencl_buffer_free(&search.seen);
}
#endif
