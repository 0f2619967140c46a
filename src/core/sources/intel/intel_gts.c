#include "src/core/sources/intel/intel_gts.h"

#include "src/core/sources/linux/sysfs.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_GTS 8

/* One GT's files, as far as it has them. */
typedef struct {
	unsigned number;
	bool is_for_video;
	double idle_ms;
	double mhz;
} gt_reading;

/* Those after "prochot" are Crescent Island's. */
static const struct {
	const char *name;
	opencl_throttle reason;
} throttle_files[] = {
	{"pl1", OPENCL_THROTTLE_POWER_CAP},
	{"pl2", OPENCL_THROTTLE_POWER_CAP},
	{"pl4", OPENCL_THROTTLE_POWER_CAP},
	{"vr_tdc", OPENCL_THROTTLE_POWER_CAP},
	{"thermal", OPENCL_THROTTLE_THERMAL},
	{"ratl", OPENCL_THROTTLE_THERMAL},
	{"vr_thermalert", OPENCL_THROTTLE_THERMAL},
	{"prochot", OPENCL_THROTTLE_HARDWARE_SLOWDOWN},
	{"iccmax", OPENCL_THROTTLE_POWER_CAP},
	{"psys_pl1", OPENCL_THROTTLE_POWER_CAP},
	{"psys_pl2", OPENCL_THROTTLE_POWER_CAP},
	{"soc_thermal", OPENCL_THROTTLE_THERMAL},
	{"soc_avg_thermal", OPENCL_THROTTLE_THERMAL},
	{"mem_thermal", OPENCL_THROTTLE_THERMAL},
	{"vr_thermal", OPENCL_THROTTLE_THERMAL},
	{"pwrbrk", OPENCL_THROTTLE_POWER_BRAKE},
};

static void add_throttling(opencl_readout *readout, const char *folder, const char *prefix, opencl_intel_gts *gts)
{
	for (size_t i = 0; i < OPENCL_COUNT(throttle_files); i++) {
		char name[64];
		snprintf(name, sizeof(name), "%s%s", prefix, throttle_files[i].name);

		const double value = opencl_sysfs_number(readout, folder, name);
		if (value == 0 || value == 1) {
			const unsigned earlier = isnan(gts->throttle_reasons) ? 0 : (unsigned) gts->throttle_reasons;
			gts->throttle_reasons = earlier | (unsigned) value << throttle_files[i].reason;
		}
	}
}

static void add_gt(opencl_readout *readout, const gt_reading *gt, opencl_intel_gts *gts)
{
	const double awake =
		1 - opencl_readout_rate(readout, OPENCL_INTEL_FIRST_GT_COUNTER + gt->number, gt->idle_ms / 1e3);
	/* The counter and the clock are not read in the same instant, so an idle GT can seem a little more than idle. */
	const double load = awake >= 0 ? round(awake * 1e3) / 1e3 : awake > -0.25 ? 0 : NAN;

	gts->load = fmax(gts->load, load);
	if (gt->is_for_video) {
		gts->video_load = fmax(gts->video_load, load);
	} else {
		gts->clock_frequency = fmax(gts->clock_frequency, gt->mhz * 1e6);
	}
}

/* With RC6 off a GT is never counted as idle. */
static double read_i915_idle_ms(opencl_readout *readout, const char *folder)
{
	return opencl_sysfs_number(readout, folder, "rc6_enable") == 0
		? NAN
		: opencl_sysfs_number(readout, folder, "rc6_residency_ms");
}

/* Both drivers have a clock that was asked for ("cur") beside the one that the GT runs at ("act"). */
opencl_intel_gts opencl_read_i915_gts(opencl_readout *readout)
{
	opencl_intel_gts gts = {NAN, NAN, NAN, NAN};
	char card[OPENCL_SUBFOLDER_SIZE], folder[OPENCL_SUBFOLDER_SIZE + 16];

	opencl_sysfs_find(readout, "drm", "card", card);
	for (unsigned i = 0; *card && i < MAX_GTS; i++) {
		snprintf(folder, sizeof(folder), "%s/gt/gt%u", card, i);
		if (opencl_sysfs_has(readout, folder, ".")) {
			/* An integrated GPU's second GT is for video, and a discrete one's is another tile. */
			const gt_reading gt = {i, i > 0 && readout->gpu.facts.has_unified_memory,
				read_i915_idle_ms(readout, folder),
				opencl_sysfs_either(readout, folder, "rps_act_freq_mhz", "rps_cur_freq_mhz")};
			add_gt(readout, &gt, &gts);
			add_throttling(readout, folder, "throttle_reason_", &gts);
		}
	}
	/* Older kernels have only the files of the card as a whole. */
	if (*card && !opencl_sysfs_has(readout, card, "gt/gt0/rc6_residency_ms")) {
		snprintf(folder, sizeof(folder), "%s/power", card);
		add_gt(readout, &(gt_reading){.idle_ms = read_i915_idle_ms(readout, folder), .mhz = NAN}, &gts);
	}
	if (isnan(gts.clock_frequency)) {
		gts.clock_frequency = opencl_sysfs_either(readout, card, "gt_act_freq_mhz", "gt_cur_freq_mhz") * 1e6;
	}
	return gts;
}

static void add_xe_gt(opencl_readout *readout, const char *folder, unsigned number, opencl_intel_gts *gts)
{
	char *path = opencl_format("%s/gtidle/name", folder), name[16];

	/* The name is "gt0-rc" for rendering, and "gt1-mc" for media. */
	opencl_read_text(readout->folder, path, name, sizeof(name));
	free(path);

	const gt_reading gt = {number, opencl_ends_with(name, "-mc"),
		opencl_sysfs_number(readout, folder, "gtidle/idle_residency_ms"),
		opencl_sysfs_either(readout, folder, "freq0/act_freq", "freq0/cur_freq")};
	add_gt(readout, &gt, gts);
	add_throttling(readout, folder, "freq0/throttle/reason_", gts);
}

/* GTs are numbered across the tiles, with gaps. */
opencl_intel_gts opencl_read_xe_gts(opencl_readout *readout)
{
	opencl_intel_gts gts = {NAN, NAN, NAN, NAN};

	for (unsigned i = 0; i < OPENCL_INTEL_MAX_TILES * MAX_GTS; i++) {
		char folder[32];
		snprintf(folder, sizeof(folder), "tile%u/gt%u", i / MAX_GTS, i % MAX_GTS);
		if (opencl_sysfs_has(readout, folder, ".")) {
			add_xe_gt(readout, folder, i, &gts);
		}
	}
	return gts;
}
