/* The GPU of a Jetson up to Orin, which is on no PCI bus and has the kernel driver nvgpu. Thor's is read by NVML. */
#include "src/core/sources/linux/parse.h"
#include "src/core/sources/linux/sysfs.h"
#include "src/core/sources/soc/platform.h"

#include <stdio.h>

static unsigned count_one(const opencl_settings *settings)
{
	(void) settings;
	return 1;
}

/* The facts are read here, because an idle Jetson powers its GPU off and is then not read. */
static bool discover(const opencl_settings *settings, unsigned index, opencl_gpu *gpu)
{
	char memory[128];

	(void) index;
	snprintf(gpu->facts.name, sizeof(gpu->facts.name), "NVIDIA Tegra");
	if (!opencl_soc_discover(settings, OPENCL_PCI_NVIDIA, "gk20a nvgpu", gpu)) {
		return false;
	}
	/* CUDA offers all of the system's memory. */
	opencl_read_text(settings->system_root, "proc/meminfo", memory, sizeof(memory));
	gpu->facts.memory = opencl_whole(opencl_field_number(opencl_string_bytes(memory), ':', "MemTotal") * 1024);
	return true;
}

static void read_figures(opencl_readout *readout)
{
	readout->gpu.reading.figures[OPENCL_FIGURE_UTILIZATION] = opencl_sysfs_number(readout, ".", "load") / 1000;
	opencl_soc_finish(readout);
}

const opencl_source opencl_jetson_source = {
	.name = "jetson",
	.count = count_one,
	.discover = discover,
	.read = read_figures,
};
