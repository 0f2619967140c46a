/* The GPU of a Jetson up to Orin, which is on no PCI bus and has the kernel driver nvgpu. Thor's is read by NVML. */
#include "src/core/sources/linux/parse.h"
#include "src/core/sources/soc/devfreq.h"
#include "src/core/sources/linux/sysfs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The device tree's name for the GPU, and the name and the compute capability that CUDA gives it. */
static const struct {
	const char *chip;
	const char *name;
	const char *target;
} chips[] = {
	{"gm20b", "NVIDIA Tegra X1", "sm_53"},
	{"gp10b", "NVIDIA Tegra X2", "sm_62"},
	{"gv11b", "NVIDIA Xavier", "sm_72"},
	{"ga10b", "NVIDIA Orin", "sm_87"},
};

static unsigned count_one(const opencl_settings *settings)
{
	(void) settings;
	return 1;
}

/* JetPack 6 calls the node "gpu". "compatible" names the chip in every release, as in "nvidia,ga10b". */
static void identify(const char *device, opencl_facts *facts)
{
	char compatible[64], node[32];

	opencl_read_text(device, "of_node/compatible", compatible, sizeof(compatible));
	opencl_read_text(device, "of_node/name", node, sizeof(node));
	snprintf(facts->name, sizeof(facts->name), "NVIDIA Tegra");
	for (size_t i = 0; i < OPENCL_COUNT(chips); i++) {
		if (strstr(compatible, chips[i].chip) || strcmp(node, chips[i].chip) == 0) {
			snprintf(facts->name, sizeof(facts->name), "%s", chips[i].name);
			snprintf(facts->target, sizeof(facts->target), "%s", chips[i].target);
		}
	}
}

/* The facts are read here, because an idle Jetson powers its GPU off and is then not read. */
static bool discover(const opencl_settings *settings, unsigned index, opencl_gpu *gpu)
{
	char memory[128];

	(void) index;
	if (!opencl_devfreq_discover(settings, OPENCL_PCI_NVIDIA, "gk20a nvgpu", gpu)) {
		return false;
	}
	char *device = opencl_format("%s%s", settings->system_root, gpu->facts.folder);
	char *proc = opencl_format("%s/proc", settings->system_root);
	identify(device, &gpu->facts);
	/* CUDA offers all of the system's memory. */
	opencl_read_text(proc, "meminfo", memory, sizeof(memory));
	gpu->facts.memory = opencl_whole(opencl_field_number(opencl_string_bytes(memory), ':', "MemTotal") * 1024);
	free(device);
	free(proc);
	return true;
}

static void read_figures(opencl_sensor *sensor)
{
	sensor->gpu.reading.figures[OPENCL_FIGURE_UTILIZATION] = opencl_sysfs_number(sensor, ".", "load") / 1000;
	opencl_devfreq_finish(sensor);
}

const opencl_source opencl_jetson_source = {
	.name = "jetson",
	.count = count_one,
	.discover = discover,
	.read = read_figures,
};
