/* Mali and Adreno, from devfreq. It also scales buses and memory, so the GPU is told by the driver of its device. */
#include "src/core/sources/soc/devfreq.h"

#include "src/core/sources/linux/parse.h"
#include "src/core/sources/linux/sysfs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DEVFREQ_FOLDER "/sys/class/devfreq"

static const struct {
	uint32_t vendor_id;
	const char *kernel_drivers;
} vendors[] = {
	{OPENCL_PCI_ARM, "mali panfrost panthor"},
	{OPENCL_PCI_QUALCOMM, "adreno kgsl-3d"},
};

static unsigned count_vendors(const opencl_settings *settings)
{
	(void) settings;
	return OPENCL_COUNT(vendors);
}

bool opencl_devfreq_discover(
	const opencl_settings *settings, uint32_t vendor_id, const char *kernel_drivers, opencl_gpu *gpu)
{
	char *folder = opencl_format("%s" DEVFREQ_FOLDER, settings->system_root);
	opencl_listing listing;
	size_t found = 0;

	opencl_list_folder(folder, "", "", &listing);
	for (size_t i = 0; i < listing.count; i++) {
		char *device = opencl_format("%s/%s/device", folder, listing.names[i]), driver[32];
		opencl_read_link_name(device, "driver", driver, sizeof(driver));
		if (opencl_has_word(opencl_string_bytes(kernel_drivers), opencl_string_bytes(driver))) {
			snprintf(gpu->facts.folder, sizeof(gpu->facts.folder), DEVFREQ_FOLDER "/%s/device", listing.names[i]);
			opencl_fact_set_text(&gpu->facts, OPENCL_FACT_KERNEL_DRIVER, driver);
			found++;
		}
		free(device);
	}
	opencl_listing_free(&listing);
	free(folder);
	gpu->location.vendor_id = vendor_id;
	gpu->facts.has_unified_memory = true;
	return found == 1;
}

static bool discover(const opencl_settings *settings, unsigned index, opencl_gpu *gpu)
{
	return opencl_devfreq_discover(settings, vendors[index].vendor_id, vendors[index].kernel_drivers, gpu);
}

/* Nothing links a zone to its device, but these are the names that device trees give the GPU's. */
static double read_temperature(const opencl_settings *settings)
{
	char *zones = opencl_format("%s/sys/class/thermal", settings->system_root);
	const opencl_bytes types = opencl_string_bytes("gpu-thermal gpu_thermal GPU-therm");
	opencl_listing listing;
	double most = NAN;

	opencl_list_folder(zones, "thermal_zone", "", &listing);
	for (size_t i = 0; i < listing.count; i++) {
		char *zone = opencl_format("%s/%s", zones, listing.names[i]), type[32];
		int64_t millidegrees;
		opencl_read_text(zone, "type", type, sizeof(type));
		if (opencl_has_word(types, opencl_string_bytes(type)) && opencl_read_number(zone, "temp", &millidegrees) == 0) {
			most = fmax(most, (double) millidegrees / 1e3);
		}
		free(zone);
	}
	opencl_listing_free(&listing);
	free(zones);
	return most;
}

void opencl_devfreq_finish(opencl_sensor *sensor)
{
	double *figures = sensor->gpu.reading.figures;
	char devfreq[OPENCL_SUBFOLDER_SIZE];

	opencl_sysfs_find(sensor, "devfreq", "", devfreq);
	figures[OPENCL_FIGURE_CLOCK] = opencl_sysfs_number(sensor, devfreq, "cur_freq");
	figures[OPENCL_FIGURE_TEMPERATURE] = read_temperature(sensor->settings);
	opencl_sysfs_finish(sensor);
}

static void read_card(opencl_sensor *sensor)
{
	double *figures = sensor->gpu.reading.figures;
	char devfreq[OPENCL_SUBFOLDER_SIZE];
	opencl_sysfs_find(sensor, "devfreq", "", devfreq);

	/* Only Rockchip's and Qualcomm's own kernels tell the load. */
	figures[OPENCL_FIGURE_UTILIZATION] = opencl_sysfs_parse(sensor, devfreq, "load", opencl_parse_load);
	if (isnan(figures[OPENCL_FIGURE_UTILIZATION])) {
		figures[OPENCL_FIGURE_UTILIZATION] =
			opencl_sysfs_parse(sensor, "kgsl/kgsl-3d0", "gpu_busy_percentage", opencl_parse_load);
	}
	opencl_devfreq_finish(sensor);
}

const opencl_source opencl_devfreq_source = {
	.name = "devfreq",
	.count = count_vendors,
	.discover = discover,
	.read = read_card,
};
