#include "src/core/opencl/probe/host.h"

#ifdef OPENCL_CAN_ISOLATE
#include "src/core/base/environment.h"
#include "src/core/base/process.h"
#include "src/core/base/system.h"
#include "src/core/sources/linux/pci_bus.h"
#include "src/core/opencl/snapshot/format.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
	STEP_PCI,
	STEP_NODES,
	STEP_USER,
	STEP_NVIDIA,
};

/* Tells whether the folder, or else the nearest parent that exists, is a folder that this user can write to. */
static bool is_writable_or_creatable(const char *folder)
{
	char path[OPENCL_PATH_SIZE];

	opencl_text_copy(path, sizeof(path), opencl_string_bytes(folder));
	while (faccessat(AT_FDCWD, *path ? path : "/", W_OK | X_OK, AT_EACCESS) != 0) {
		char *slash = strrchr(path, '/');
		if (errno != ENOENT || !slash) {
			return false;
		}
		*slash = '\0';
	}
	/* The "/." rules out a plain file, which may be writable but cannot hold a folder. */
	return !*path || access(strncat(path, "/.", sizeof(path) - strlen(path) - 1), F_OK) == 0;
}

char *opencl_unwritable_pocl_cache(char **environment)
{
	/* PoCL reads these in this order. */
	static const char *const variables[][2] = {
		{"POCL_CACHE_DIR", ""}, {"XDG_CACHE_HOME", "/pocl/kcache"}, {"HOME", "/.cache/pocl/kcache"}};
	char *folder = NULL;

	for (size_t i = 0; !folder && i < OPENCL_COUNT(variables); i++) {
		const char *value = opencl_environment_get(environment, variables[i][0]);
		folder = value ? opencl_format("%s%s", value, variables[i][1]) : NULL;
	}
	folder = folder ? folder : opencl_format("/tmp/pocl/kcache");
	if (is_writable_or_creatable(folder)) {
		free(folder);
		return NULL;
	}
	return folder;
}

static void report_pocl_cache(opencl_report *report, char **environment)
{
	/* Unless the operator chose a folder, PoCL is given a scratch folder, so the cache matters only if that cannot be
	 * made. */
	char *scratch = opencl_environment_get(environment, "POCL_CACHE_DIR") ? NULL : opencl_scratch_create(environment);
	char *folder = scratch ? NULL : opencl_unwritable_pocl_cache(environment);

	if (folder) {
		opencl_report_record(report, OPENCL_TAG_POCL_CACHE, 0, folder, strlen(folder));
	}
	opencl_scratch_remove(scratch);
	free(scratch);
	free(folder);
}

static void report_user(opencl_report *report)
{
	char name[256];

	if (opencl_user_name(opencl_user_id(), name, sizeof(name))) {
		opencl_report_record(report, OPENCL_TAG_USER, 0, name, strlen(name));
	}
}

static void report_unnamed_nvidia_library(opencl_report *report, const opencl_icds *icds)
{
	for (size_t i = 0; i < icds->count; i++) {
		if (strstr(icds->items[i].library, "libnvidia-opencl")) {
			return;
		}
	}
	if (opencl_library_open(OPENCL_NVIDIA_LIBRARY)) {
		opencl_report_record(report, OPENCL_TAG_NVIDIA_LIBRARY, 0, NULL, 0);
	}
}

static void report_wsl(opencl_report *report, const char *system_root)
{
	char path[OPENCL_PATH_SIZE];

	if (opencl_path_join(path, system_root, "dev/dxg") && access(path, F_OK) == 0) {
		opencl_report_record(report, OPENCL_TAG_WSL, 0, NULL, 0);
	}
}

static void report_gpu(const char *address, const opencl_pci_gpu *gpu, void *report)
{
	(void) address;
	if (gpu && !gpu->is_virtual_function) {
		opencl_report_record(report, OPENCL_TAG_GPU, 0, gpu, sizeof(*gpu));
	}
}

void opencl_report_host(opencl_report *report, const opencl_settings *settings, const opencl_icds *icds)
{
	report_pocl_cache(report, settings->environment);
	if (opencl_report_step(report, STEP_PCI)) {
		opencl_walk_pci_bus(settings->system_root, report_gpu, report);
	}
	if (opencl_report_step(report, STEP_NODES)) {
		opencl_report_nodes(report, settings->system_root);
		report_wsl(report, settings->system_root);
	}
	if (opencl_report_step(report, STEP_USER)) {
		report_user(report);
	}
	if (icds->searched && opencl_report_step(report, STEP_NVIDIA)) {
		report_unnamed_nvidia_library(report, icds);
	}
}
#endif
