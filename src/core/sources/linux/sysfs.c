#include "src/core/sources/linux/sysfs.h"
#include "src/core/sources/linux/parse.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What the link's width reads as when the card no longer answers on the bus. */
#define WIDTH_OF_ALL_ONES 63

static bool succeeded(opencl_sensor *sensor, int error)
{
	if (error && error != ENOENT && error != EINVAL) {
		sensor->error = error;
	}
	return !error;
}

double opencl_sysfs_number(opencl_sensor *sensor, const char *subfolder, const char *name)
{
	char *path = opencl_format("%s/%s", subfolder, name);
	int64_t value = 0;
	bool found = subfolder[0] && succeeded(sensor, opencl_read_number(sensor->folder, path, &value));

	free(path);
	return found ? (double) value : NAN;
}

double opencl_sysfs_either(opencl_sensor *sensor, const char *subfolder, const char *name, const char *otherwise)
{
	double value = opencl_sysfs_number(sensor, subfolder, name);
	return isnan(value) ? opencl_sysfs_number(sensor, subfolder, otherwise) : value;
}

double opencl_sysfs_parse(opencl_sensor *sensor, const char *subfolder, const char *name, double (*parse)(opencl_bytes))
{
	char *path = opencl_format("%s/%s", subfolder, name);
	char text[128];
	bool found = subfolder[0] && succeeded(sensor, opencl_read_text(sensor->folder, path, text, sizeof(text)));

	free(path);
	return found ? parse(opencl_string_bytes(text)) : NAN;
}

bool opencl_sysfs_has(const opencl_sensor *sensor, const char *subfolder, const char *name)
{
	char *path = opencl_format("%s/%s/%s", sensor->folder, subfolder, name);
	const bool exists = subfolder[0] && opencl_access_error(path) != ENOENT;

	free(path);
	return exists;
}

/* Of the entries that have a `name` file, takes only one with that name, if `name` is given. */
static void find(const opencl_sensor *sensor, const char *parent, const char *prefix, const char *name, char *subfolder)
{
	char *folder = opencl_format("%s/%s", sensor->folder, parent);
	opencl_listing listing;

	subfolder[0] = '\0';
	opencl_list_folder(folder, prefix, "", &listing);
	for (size_t i = 0; i < listing.count && !subfolder[0]; i++) {
		char *path = opencl_format("%s/name", listing.names[i]);
		char found[32];
		if (!name || opencl_read_text(folder, path, found, sizeof(found)) != 0 || strcmp(found, name) == 0) {
			snprintf(subfolder, OPENCL_SUBFOLDER_SIZE, "%s/%s", parent, listing.names[i]);
		}
		free(path);
	}
	opencl_listing_free(&listing);
	free(folder);
}

void opencl_sysfs_find(const opencl_sensor *sensor, const char *parent, const char *prefix, char *subfolder)
{
	find(sensor, parent, prefix, NULL, subfolder);
}

void opencl_sysfs_hwmon(const opencl_sensor *sensor, char *subfolder)
{
	find(sensor, "hwmon", "hwmon", opencl_sources[sensor->gpu.facts.source]->name, subfolder);
}

/* A board's own switch has the vendor id of its GPU, or is one of these. */
static bool is_switch_of_a_board(double vendor_id, double device_id)
{
	/* The upstream ports of Vega 10, Vega 20, MI200 and MI300. Chipsets have the same vendor id, and are no such
	 * switch. */
	static const uint16_t ports[][2] = {{0x1022, 0x1470}, {0x1022, 0x14A0}, {0x1022, 0x14C7}, {0x1022, 0x1500}};

	for (size_t i = 0; i < OPENCL_COUNT(ports); i++) {
		if (vendor_id == ports[i][0] && device_id == ports[i][1]) {
			return true;
		}
	}
	return false;
}

/* Many boards put the GPU behind a switch of their own, and the link inside the board never changes. The one to the
 * slot is that of the switch's upstream port, two levels up, which itself hangs from a port. */
const char *opencl_sysfs_slot_link(opencl_sensor *sensor)
{
	const double vendor_id = opencl_sysfs_number(sensor, "../..", "vendor");
	const bool has_switch = opencl_sysfs_number(sensor, "..", "vendor") == vendor_id &&
		!isnan(opencl_sysfs_number(sensor, "../../..", "vendor")) &&
		(vendor_id == sensor->gpu.location.vendor_id ||
			is_switch_of_a_board(vendor_id, opencl_sysfs_number(sensor, "../..", "device")));

	return has_switch ? "../.." : ".";
}

opencl_reason opencl_sysfs_judge(const opencl_sensor *sensor)
{
	const opencl_gpu *gpu = &sensor->gpu;
	bool answered = gpu->counters.size > 0;

	for (size_t i = 0; i < OPENCL_FIGURE_COUNT; i++) {
		answered |= !isnan(gpu->reading.figures[i]);
	}
	if (answered) {
		return OPENCL_REASON_NONE;
	}
	switch (sensor->error) {
		case EACCES:
			return OPENCL_REASON_PERMISSION_DENIED;
		case ENODEV:
		case ENXIO:
			return OPENCL_REASON_OFF_THE_BUS;
		case EPERM: /* amdgpu's answer during a reset, whoever asks */
		case EBUSY:
		case EIO:
		case ETIMEDOUT:
			return OPENCL_REASON_DRIVER_ERROR;
		default:
			return OPENCL_REASON_NO_SENSORS;
	}
}

void opencl_sysfs_finish(opencl_sensor *sensor)
{
	opencl_reading *reading = &sensor->gpu.reading;

	reading->reason = opencl_sysfs_judge(sensor);
	if (!sensor->gpu.location.address.has_domain) {
		return;
	}
	const char *link = opencl_sysfs_slot_link(sensor);
	double width = opencl_sysfs_number(sensor, link, "current_link_width");
	if (width == WIDTH_OF_ALL_ONES) {
		reading->reason = OPENCL_REASON_OFF_THE_BUS;
	}
	reading->figures[OPENCL_FIGURE_PCIE_WIDTH] = width;
	reading->figures[OPENCL_FIGURE_PCIE_GENERATION] =
		opencl_sysfs_parse(sensor, link, "current_link_speed", opencl_parse_pcie_generation);
}
