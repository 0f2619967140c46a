#include "src/core/sources/linux/sysfs.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool succeeded(opencl_readout *readout, int error)
{
	if (error && error != ENOENT && error != EINVAL) {
		readout->error = error;
	}
	return !error;
}

double opencl_sysfs_number(opencl_readout *readout, const char *subfolder, const char *name)
{
	char *path = opencl_format("%s/%s", subfolder, name);
	int64_t value = 0;
	bool found = subfolder[0] && succeeded(readout, opencl_read_number(readout->folder, path, &value));

	free(path);
	return found ? (double) value : NAN;
}

double opencl_sysfs_either(opencl_readout *readout, const char *subfolder, const char *name, const char *otherwise)
{
	double value = opencl_sysfs_number(readout, subfolder, name);
	return isnan(value) ? opencl_sysfs_number(readout, subfolder, otherwise) : value;
}

double opencl_sysfs_parse(
	opencl_readout *readout, const char *subfolder, const char *name, double (*parse)(opencl_bytes))
{
	char *path = opencl_format("%s/%s", subfolder, name);
	char text[128];
	bool found = subfolder[0] && succeeded(readout, opencl_read_text(readout->folder, path, text, sizeof(text)));

	free(path);
	return found ? parse(opencl_string_bytes(text)) : NAN;
}

bool opencl_sysfs_has(const opencl_readout *readout, const char *subfolder, const char *name)
{
	char *path = opencl_format("%s/%s/%s", readout->folder, subfolder, name);
	const bool exists = subfolder[0] && opencl_access_error(path) != ENOENT;

	free(path);
	return exists;
}

/* Of the entries that have a `name` file, takes only one with that name, if `name` is given. */
static void find(
	const opencl_readout *readout, const char *parent, const char *prefix, const char *name, char *subfolder)
{
	char *folder = opencl_format("%s/%s", readout->folder, parent);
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

void opencl_sysfs_find(const opencl_readout *readout, const char *parent, const char *prefix, char *subfolder)
{
	find(readout, parent, prefix, NULL, subfolder);
}

void opencl_sysfs_hwmon(const opencl_readout *readout, char *subfolder)
{
	find(readout, "hwmon", "hwmon", opencl_sources[readout->gpu.facts.source]->name, subfolder);
}

opencl_reason opencl_sysfs_judge(const opencl_readout *readout)
{
	const opencl_gpu *gpu = &readout->gpu;
	bool answered = gpu->counters.size > 0;

	for (size_t i = 0; i < OPENCL_FIGURE_COUNT; i++) {
		answered |= !isnan(gpu->reading.figures[i]);
	}
	if (answered) {
		return OPENCL_REASON_NONE;
	}
	switch (readout->error) {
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
