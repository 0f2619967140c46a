/* Intel's cards, from the files of the i915 and xe drivers. Both give load and power only as counters. */
#include "src/core/specs/intel.h"

#include "src/core/sources/linux/drm_clients.h"
#include "src/core/sources/linux/parse.h"
#include "src/core/sources/intel/intel_gts.h"
#include "src/core/sources/linux/pcie_link.h"
#include "src/core/sources/linux/sysfs.h"

#include <stdio.h>

/* Intel's processors have their GPU at 00:02.0. A guest may put any card there, but only a discrete one has hwmon. */
static void read_passive_facts(opencl_readout *readout)
{
	const opencl_pci_address *address = &readout->gpu.location.address;
	char hwmon[OPENCL_SUBFOLDER_SIZE], card[OPENCL_SUBFOLDER_SIZE];

	opencl_sysfs_hwmon(readout, hwmon);
	readout->gpu.facts.has_unified_memory = address->bus == 0 && address->device == 2 && !*hwmon;

	/* Only Intel's own build of i915 and some releases of xe tell the memory's size. */
	opencl_sysfs_find(readout, "drm", "card", card);
	double memory = opencl_sysfs_number(readout, card, "lmem_total_bytes");
	unsigned tiles = 0;
	for (unsigned i = 0; i < OPENCL_INTEL_MAX_TILES; i++) {
		char tile[16], gt[16];
		snprintf(tile, sizeof(tile), "tile%u", i);
		snprintf(gt, sizeof(gt), "gt/gt%u", i);
		/* i915 shows only GTs, and an integrated GPU's second one is for video. */
		tiles += opencl_sysfs_has(readout, tile, ".") ||
			(opencl_sysfs_has(readout, card, gt) && (i == 0 || !readout->gpu.facts.has_unified_memory));
		memory = opencl_add_known(
			memory, opencl_sysfs_either(readout, tile, "physical_vram_size_bytes", "memory/physical_vram_size_bytes"));
	}
	readout->gpu.facts.memory = opencl_whole(memory);
	opencl_fact_set_number(&readout->gpu.facts, OPENCL_FACT_TILES, tiles);
}

/* The first of the files that is above 0, which is what a limit that is off and a counter that is not wired read as. */
static double read_first_in_use(opencl_readout *readout, const char *hwmon, const char *const *names, size_t *index)
{
	for (*index = 0; names[*index]; ++*index) {
		const double value = opencl_sysfs_number(readout, hwmon, names[*index]);
		if (value > 0) {
			return value;
		}
	}
	return NAN;
}

/* Channel 1 is the whole card, and xe's channel 2 the chip's package. "max" is the sustained limit and "cap" the one
 * for bursts, which some cards have alone. "crit" is more than the card can draw, and so exposes a counter that runs
 * wild. */
static void read_power(opencl_readout *readout, const char *hwmon)
{
	static const char *const counters[] = {"energy1_input", "energy2_input", NULL};
	static const char *const limits[] = {"power1_max", "power2_max", "power1_cap", "power2_cap", NULL};
	static const char *const peaks[] = {"power1_crit", "power2_crit", NULL};
	double *figures = readout->gpu.reading.figures;
	size_t index;

	figures[OPENCL_FIGURE_ENERGY] = read_first_in_use(readout, hwmon, counters, &index) / 1e6;
	figures[OPENCL_FIGURE_POWER] =
		round(opencl_readout_rate(readout, index, figures[OPENCL_FIGURE_ENERGY]) * 1e3) / 1e3;
	figures[OPENCL_FIGURE_POWER_LIMIT] = read_first_in_use(readout, hwmon, limits, &index) / 1e6;
	readout->gpu.reading.critical_power = read_first_in_use(readout, hwmon, peaks, &index) / 1e6;
}

/* Of the fastest fan. A channel without a fan reads 0. */
static double read_fan(opencl_readout *readout, const char *hwmon)
{
	double most = NAN;

	for (unsigned i = 1; i <= 3; i++) {
		char speed[16], limit[16];
		snprintf(speed, sizeof(speed), "fan%u_input", i);
		snprintf(limit, sizeof(limit), "fan%u_max", i);

		const double highest = opencl_sysfs_number(readout, hwmon, limit);
		most = highest > 0 ? fmax(most, opencl_sysfs_number(readout, hwmon, speed) / highest) : most;
	}
	return most;
}

/* The link inside an Arc board calls itself generation 1 with one lane. A guest, which does not see the board's switch,
 * has no other. */
static void drop_inner_link(opencl_gpu *gpu)
{
	opencl_fact *hardware = gpu->facts.hardware;
	double *figures = gpu->reading.figures;

	if (figures[OPENCL_FIGURE_PCIE_GENERATION] == 1 && figures[OPENCL_FIGURE_PCIE_WIDTH] == 1) {
		figures[OPENCL_FIGURE_PCIE_GENERATION] = figures[OPENCL_FIGURE_PCIE_WIDTH] = NAN;
		hardware[OPENCL_FACT_PCIE_MAX_GENERATION].number = hardware[OPENCL_FACT_PCIE_MAX_WIDTH].number = NAN;
		hardware[OPENCL_FACT_PCIE_SLOT_WIDTH].number = NAN;
	}
}

/* The GTs' counters miss no work and are open to all. fdinfo tells the engines apart, but only to one who sees every
 * process. One engine both encodes and decodes, so both figures give its load. */
static void read_card(opencl_readout *readout, const char *hwmon, opencl_intel_gts gts)
{
	double *figures = readout->gpu.reading.figures;

	figures[OPENCL_FIGURE_UTILIZATION] = gts.load;
	figures[OPENCL_FIGURE_CLOCK] = gts.clock_frequency;
	figures[OPENCL_FIGURE_THROTTLE] = gts.throttle_reasons;
	figures[OPENCL_FIGURE_FAN] = read_fan(readout, hwmon);
	read_power(readout, hwmon);
	opencl_finish_with_link(readout);
	if (!opencl_has_board_switch(readout)) {
		drop_inner_link(&readout->gpu);
	}
	if (readout->gpu.reading.reason != OPENCL_REASON_NONE && readout->gpu.reading.reason != OPENCL_REASON_NO_SENSORS) {
		return;
	}

	const opencl_drm_usage usage = opencl_read_drm_usage(readout);
	const double video_load = usage.loads[OPENCL_ENGINE_VIDEO];
	figures[OPENCL_FIGURE_UTILIZATION] = isnan(gts.load) ? usage.busiest_load : gts.load;
	figures[OPENCL_FIGURE_ENCODER] = figures[OPENCL_FIGURE_DECODER] = isnan(video_load) ? gts.video_load : video_load;
	figures[OPENCL_FIGURE_MEMORY_USED] = usage.memory_used;
	figures[OPENCL_FIGURE_MEMORY_TOTAL] = readout->gpu.facts.memory ? (double) readout->gpu.facts.memory : NAN;
	/* A guest's virtual function has no sensors, but it has clients. */
	if (!isnan(usage.memory_used)) {
		readout->gpu.reading.reason = OPENCL_REASON_NONE;
	}
}

static void read_i915_figures(opencl_readout *readout)
{
	char hwmon[OPENCL_SUBFOLDER_SIZE];

	opencl_sysfs_hwmon(readout, hwmon);
	readout->gpu.reading.figures[OPENCL_FIGURE_TEMPERATURE] = opencl_sysfs_number(readout, hwmon, "temp1_input") / 1e3;
	read_card(readout, hwmon, opencl_read_i915_gts(readout));
}

static void read_xe_figures(opencl_readout *readout)
{
	opencl_facts *facts = &readout->gpu.facts;
	double *figures = readout->gpu.reading.figures;
	char hwmon[OPENCL_SUBFOLDER_SIZE];

	/* The file exists only while the firmware has failed, and the driver offers nothing but a way to replace it. */
	if (opencl_sysfs_has(readout, ".", "survivability_mode")) {
		figures[OPENCL_FIGURE_RECOVERY_ACTION] = OPENCL_RECOVERY_SERVICE;
		return;
	}
	opencl_sysfs_hwmon(readout, hwmon);
	/* "crit" is where the card slows itself. "max", at 60 °C on a B580, is not. */
	if (readout->reads_facts) {
		opencl_fact_set_number(
			facts, OPENCL_FACT_TEMPERATURE_LIMIT, opencl_sysfs_number(readout, hwmon, "temp2_crit") / 1e3);
		opencl_fact_set_number(
			facts, OPENCL_FACT_MEMORY_TEMPERATURE_LIMIT, opencl_sysfs_number(readout, hwmon, "temp3_crit") / 1e3);
	}
	figures[OPENCL_FIGURE_TEMPERATURE] = opencl_sysfs_number(readout, hwmon, "temp2_input") / 1e3;
	figures[OPENCL_FIGURE_MEMORY_TEMPERATURE] = opencl_sysfs_number(readout, hwmon, "temp3_input") / 1e3;
	read_card(readout, hwmon, opencl_read_xe_gts(readout));
}

/* Level Zero takes only positions. The two other variables make those count whole cards in the order of their
 * addresses. It counts virtual functions too, and skips cards that it does not support, so neither may stand in the
 * way. */
static void confine(const opencl_gpu *const *peers, size_t count, size_t position, char out[OPENCL_ENVIRONMENT_SIZE])
{
	for (size_t i = 0; i <= position && count > 1; i++) {
		if (opencl_intel_runtime_for(peers[i]->facts.device_id) != OPENCL_INTEL_CURRENT_RUNTIME ||
			(i < position && peers[i]->partitions.size > 0)) {
			return;
		}
	}
	snprintf(out, OPENCL_ENVIRONMENT_SIZE,
		"ZE_AFFINITY_MASK=%u ZE_ENABLE_PCI_ID_DEVICE_ORDER=1 ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE", (unsigned) position);
}

const opencl_source opencl_i915_source = {
	.name = "i915",
	.vendor_id = OPENCL_PCI_INTEL,
	.kernel_driver = "i915",
	.read_passive_facts = read_passive_facts,
	.read = read_i915_figures,
	.read_processes = opencl_read_drm_processes,
	.confine = confine,
};

const opencl_source opencl_xe_source = {
	.name = "xe",
	.vendor_id = OPENCL_PCI_INTEL,
	.kernel_driver = "xe",
	.read_passive_facts = read_passive_facts,
	.read = read_xe_figures,
	.read_processes = opencl_read_drm_processes,
	.confine = confine,
};
