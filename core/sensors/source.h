/* The one interface of all sources of live figures. A new source is a file and a row in sources.c. */
#ifndef OPENCL_SOURCE_H
#define OPENCL_SOURCE_H

#include "core/base/system.h"
#include "core/runner/runner.h"
#include "core/sensors/reading.h"

typedef enum {
	OPENCL_SOURCE_NONE,
	OPENCL_SOURCE_NVML,
	OPENCL_SOURCE_AMDGPU,
	OPENCL_SOURCE_I915,
	OPENCL_SOURCE_XE,
	OPENCL_SOURCE_DEVFREQ,
	OPENCL_SOURCE_COUNT,
} opencl_source_id;

/* One card while it is read. */
typedef struct {
	const opencl_settings *settings;
	opencl_report *report;
	opencl_reading reading;
	char folder[OPENCL_PATH_SIZE]; /* of its device in sysfs, which need not exist */
	int error; /* the last errno of a file that is there but could not be read */
} opencl_sensor;

typedef struct {
	const char *name; /* also that of the kernel's driver, unless `kernel_driver` says otherwise */
	const char *kernel_driver;
	opencl_maker maker;
	/* Starts from a reading that is "ok" and has no figures. Sets those it finds, or another state. */
	void (*read)(opencl_sensor *sensor);

	/* Only for a source that is a library. Opening it wakes all of its cards. */
	opencl_state (*open)(void);
	/* Its own list of cards, which may hold some that sysfs hides. */
	unsigned (*count)(void);
	bool (*address_of)(unsigned index, opencl_pci_address *address);
} opencl_source;

extern const opencl_source opencl_nvml_source;
extern const opencl_source opencl_amdgpu_source;
extern const opencl_source opencl_i915_source;
extern const opencl_source opencl_xe_source;
extern const opencl_source opencl_devfreq_source;

/* NULL at OPENCL_SOURCE_NONE. */
extern const opencl_source *const opencl_sources[OPENCL_SOURCE_COUNT];

/* Finds a card's folder and source, and whether it may be read ("ok"), without touching the card. */
void opencl_sensor_locate(opencl_sensor *sensor);

/* Sets the folder to the GPU of a system on a chip. False unless there is exactly one of the sensor's maker. */
bool opencl_devfreq_locate(opencl_sensor *sensor);

/* Reports the processes that hold these cards open, as far as /proc shows them. False where it shows nothing. */
bool opencl_report_drm_clients(const opencl_sensor *sensors, size_t count);

#endif
