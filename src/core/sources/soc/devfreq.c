/* The GPUs in systems on a chip, other than a Jetson's. */
#include "src/core/sources/linux/parse.h"
#include "src/core/sources/linux/sysfs.h"
#include "src/core/sources/soc/platform.h"
#include "src/core/specs/vendors.h"

static const struct {
	uint32_t vendor_id;
	const char *kernel_drivers;
} vendors[] = {
	{OPENCL_PCI_ARM, "mali mali-utgard lima panfrost panthor tyr"},
	{OPENCL_PCI_QUALCOMM, "adreno kgsl-3d"},
	{OPENCL_PCI_BROADCOM, "v3d vc4-drm"},
	{OPENCL_PCI_IMAGINATION, "powervr pvrsrvkm"},
	{OPENCL_VIVANTE, "etnaviv galcore"},
	{OPENCL_PCI_APPLE, "asahi"},
	{OPENCL_PCI_NVIDIA, "nouveau"},
};

static unsigned count_vendors(const opencl_settings *settings)
{
	(void) settings;
	return OPENCL_COUNT(vendors);
}

static bool discover(const opencl_settings *settings, unsigned index, opencl_gpu *gpu)
{
	return opencl_soc_discover(settings, vendors[index].vendor_id, vendors[index].kernel_drivers, gpu);
}

/* Of the busiest queue. Under a heading, each has a line with its name, a clock, its jobs and its time at work. */
static double read_v3d_load(opencl_readout *readout)
{
	char text[1024];
	opencl_bytes name, line;
	double most = NAN;

	opencl_read_text(readout->folder, "gpu_stats", text, sizeof(text));

	opencl_bytes rest = opencl_string_bytes(text);
	for (uint64_t key = 0; opencl_next_field(&rest, '\t', &name, &line); key += 2) {
		const double elapsed = opencl_readout_rate(readout, key, opencl_next_number(&line, "\t"));
		opencl_next_number(&line, "\t");

		const double busy = opencl_readout_rate(readout, key + 1, opencl_next_number(&line, "\t"));
		most = elapsed > 0 ? fmax(most, round(busy / elapsed * 1e3) / 1e3) : most;
	}
	return most;
}

/* Only Rockchip's and Qualcomm's own kernels and Broadcom's driver tell the load. */
static void read_card(opencl_readout *readout)
{
	char devfreq[OPENCL_SUBFOLDER_SIZE];

	opencl_sysfs_find(readout, "devfreq", "", devfreq);

	const double of_rockchip = opencl_sysfs_parse(readout, devfreq, "load", opencl_parse_load);
	const double of_qualcomm = opencl_sysfs_parse(readout, "kgsl/kgsl-3d0", "gpu_busy_percentage", opencl_parse_load);
	readout->gpu.reading.figures[OPENCL_FIGURE_UTILIZATION] =
		fmax(fmax(of_rockchip, of_qualcomm), read_v3d_load(readout));
	opencl_soc_finish(readout);
}

const opencl_source opencl_devfreq_source = {
	.name = "devfreq",
	.count = count_vendors,
	.discover = discover,
	.read = read_card,
};
