#include "src/core/sources/soc/platform.h"

#include "src/core/sources/linux/sysfs.h"
#include "src/core/specs/words.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where a GPU shows itself. Buses, memory and displays do too, so a GPU is told by the driver of its device. */
static const struct {
	const char *folder;
	const char *prefix;
} classes[] = {{"/sys/class/devfreq", ""}, {"/sys/class/drm", "renderD"}, {"/sys/class/misc", "mali"}};

/* The device tree's name for the GPU, and the name and the target that its runtime gives it. */
static const struct {
	const char *chip;
	const char *name;
	const char *target;
} chips[] = {
	{"gm20b", "NVIDIA Tegra X1", "sm_53"},
	{"gp10b", "NVIDIA Tegra X2", "sm_62"},
	{"gv11b", "NVIDIA Xavier", "sm_72"},
	{"ga10b", "NVIDIA Orin", "sm_87"},
	{"2711-v3d", "Broadcom VideoCore VI", ""},
	{"2712-v3d", "Broadcom VideoCore VII", ""},
};

/* "compatible" names the chip, as in "nvidia,ga10b". Before JetPack 6 the node's name does too. */
static void identify(const char *device, opencl_facts *facts)
{
	char compatible[64], node[32];

	opencl_read_text(device, "of_node/compatible", compatible, sizeof(compatible));
	opencl_read_text(device, "of_node/name", node, sizeof(node));
	for (size_t i = 0; i < OPENCL_COUNT(chips); i++) {
		if (strstr(compatible, chips[i].chip) || strcmp(node, chips[i].chip) == 0) {
			snprintf(facts->name, sizeof(facts->name), "%s", chips[i].name);
			snprintf(facts->target, sizeof(facts->target), "%s", chips[i].target);
		}
	}
}

static size_t find_in_class(const opencl_settings *settings, size_t index, const char *drivers, opencl_facts *facts)
{
	char *folder = opencl_format("%s%s", settings->system_root, classes[index].folder);
	opencl_listing listing;
	size_t found = 0;

	opencl_list_folder(folder, classes[index].prefix, "", &listing);
	for (size_t i = 0; i < listing.count; i++) {
		char *device = opencl_format("%s/%s/device", folder, listing.names[i]), driver[32];
		int64_t pci_class;
		opencl_read_link_name(device, "driver", driver, sizeof(driver));
		/* Some of these drivers also drive cards on the PCI bus, which are found there. */
		if (opencl_has_word(opencl_string_bytes(drivers), opencl_string_bytes(driver)) &&
			opencl_read_number(device, "class", &pci_class) != 0) {
			snprintf(facts->folder, sizeof(facts->folder), "%s/%s/device", classes[index].folder, listing.names[i]);
			opencl_fact_set_text(facts, OPENCL_FACT_KERNEL_DRIVER, driver);
			identify(device, facts);
			found++;
		}
		free(device);
	}
	opencl_listing_free(&listing);
	free(folder);
	return found;
}

bool opencl_soc_discover(
	const opencl_settings *settings, uint32_t vendor_id, const char *kernel_drivers, opencl_gpu *gpu)
{
	size_t found = 0;

	for (size_t index = 0; index < OPENCL_COUNT(classes) && !found; index++) {
		found = find_in_class(settings, index, kernel_drivers, &gpu->facts);
	}
	gpu->location.vendor_id = vendor_id;
	gpu->facts.has_unified_memory = true;
	return found == 1;
}

/* Nothing links a zone to its device, but device trees name it for the GPU, as in "gpu-thermal", "GPU-therm",
 * "gpuss-0-thermal" and Samsung's "g3d-thermal". A GPU with several has the hottest one's temperature. */
static double read_temperature(const opencl_settings *settings)
{
	char *zones = opencl_format("%s/sys/class/thermal", settings->system_root);
	opencl_listing listing;
	double most = NAN;

	opencl_list_folder(zones, "thermal_zone", "", &listing);
	for (size_t i = 0; i < listing.count; i++) {
		char *zone = opencl_format("%s/%s", zones, listing.names[i]), type[32];
		int64_t millidegrees;
		opencl_read_text(zone, "type", type, sizeof(type));

		const opencl_words words = opencl_words_of(opencl_string_bytes(type));
		if (opencl_words_have(&words, "gpu*|g3d*|mali*") && opencl_read_number(zone, "temp", &millidegrees) == 0) {
			most =
				fmax(most, opencl_field_check(&opencl_figures[OPENCL_FIGURE_TEMPERATURE], (double) millidegrees / 1e3));
		}
		free(zone);
	}
	opencl_listing_free(&listing);
	free(zones);
	return most;
}

void opencl_soc_finish(opencl_readout *readout)
{
	opencl_reading *reading = &readout->gpu.reading;
	char devfreq[OPENCL_SUBFOLDER_SIZE];

	opencl_sysfs_find(readout, "devfreq", "", devfreq);
	reading->figures[OPENCL_FIGURE_CLOCK] = opencl_sysfs_number(readout, devfreq, "cur_freq");
	reading->figures[OPENCL_FIGURE_TEMPERATURE] = read_temperature(readout->settings);
	reading->reason = opencl_sysfs_judge(readout);
}
