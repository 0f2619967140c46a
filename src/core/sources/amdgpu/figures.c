#include "src/core/sources/amdgpu/figures.h"

#include "src/core/sources/amdgpu/partitions.h"
#include "src/core/sources/amdgpu/ras.h"
#include "src/core/sources/linux/sysfs.h"
#include "src/core/sources/linux/parse.h"
#include "src/core/sources/linux/pci_facts.h"
#include "src/core/sources/linux/pcie_link.h"

/* In °C. A card that slows itself holds its hot spot just below the limit, which on most Radeons is the second number.
 */
#define HOT_SPOT_MARGIN 1
#define USUAL_HOT_SPOT_LIMIT 110

/* The keys of the counters, after those of the limits. */
enum {
	XGMI_READ_COUNTER = OPENCL_LIMIT_COUNT,
	XGMI_WRITE_COUNTER,
};

opencl_gpu_metrics opencl_amdgpu_read_metrics(opencl_readout *readout)
{
	char table[OPENCL_GPU_METRICS_SIZE];
	size_t size = sizeof(table);

	opencl_read_bytes(readout->folder, "gpu_metrics", table, &size);
	return opencl_parse_gpu_metrics((opencl_bytes){table, size});
}

/* pwm1 is what the card asks of its fan. Some cards leave it at 0 while the fan turns, and in a laptop it drives none.
 */
static double read_fan(opencl_readout *readout, const char *hwmon)
{
	const double asked = opencl_sysfs_number(readout, hwmon, "pwm1") / 255;
	const double speed = opencl_sysfs_number(readout, hwmon, "fan1_input");

	if (asked > 0) {
		return speed == 0 ? NAN : asked;
	}
	return speed > 0 || isnan(asked) ? speed / opencl_sysfs_number(readout, hwmon, "fan1_max") : asked;
}

static void read_sensors(opencl_readout *readout, const char *hwmon)
{
	double *figures = readout->gpu.reading.figures;

	figures[OPENCL_FIGURE_UTILIZATION] = opencl_sysfs_number(readout, ".", "gpu_busy_percent") / 100;
	figures[OPENCL_FIGURE_MEMORY_UTILIZATION] = opencl_sysfs_number(readout, ".", "mem_busy_percent") / 100;
	/* The edge's temperature, or the hot spot's where the card has no other. */
	figures[OPENCL_FIGURE_TEMPERATURE] = opencl_sysfs_either(readout, hwmon, "temp1_input", "temp2_input") / 1e3;
	figures[OPENCL_FIGURE_MEMORY_TEMPERATURE] = opencl_sysfs_number(readout, hwmon, "temp3_input") / 1e3;
	figures[OPENCL_FIGURE_POWER] = opencl_sysfs_either(readout, hwmon, "power1_average", "power1_input") / 1e6;
	figures[OPENCL_FIGURE_CLOCK] = opencl_sysfs_number(readout, hwmon, "freq1_input");
	figures[OPENCL_FIGURE_MEMORY_CLOCK] = opencl_sysfs_number(readout, hwmon, "freq2_input");
	figures[OPENCL_FIGURE_FAN] = read_fan(readout, hwmon);
}

/* Most of what an APU uses is the system's memory, which the driver counts apart as GTT. */
static double read_memory(opencl_readout *readout, const char *own, const char *shared)
{
	return opencl_add_known(opencl_sysfs_number(readout, ".", own),
		readout->gpu.facts.has_unified_memory ? opencl_sysfs_number(readout, ".", shared) : NAN);
}

/* The driver answers these without asking the firmware, even while the card is being reset. */
static void read_limit_and_memory(opencl_readout *readout, const char *hwmon)
{
	double *figures = readout->gpu.reading.figures;

	figures[OPENCL_FIGURE_POWER_LIMIT] = opencl_sysfs_number(readout, hwmon, "power1_cap") / 1e6;
	/* An MI250's first die reports the power of both. The second has zeros. */
	if (figures[OPENCL_FIGURE_POWER_LIMIT] == 0 && figures[OPENCL_FIGURE_POWER] == 0) {
		figures[OPENCL_FIGURE_POWER] = NAN;
	}
	figures[OPENCL_FIGURE_MEMORY_USED] = read_memory(readout, "mem_info_vram_used", "mem_info_gtt_used");
	figures[OPENCL_FIGURE_MEMORY_TOTAL] = read_memory(readout, "mem_info_vram_total", "mem_info_gtt_total");
	figures[OPENCL_FIGURE_MEMORY_FREE] = figures[OPENCL_FIGURE_MEMORY_TOTAL] - figures[OPENCL_FIGURE_MEMORY_USED];
}

/* RDNA 3 and 4 set this bit while they are cold, and again from 100 °C on, so it counts only at the limit. */
static bool is_hot_spot_hot(opencl_readout *readout, const char *hwmon, const opencl_gpu_metrics *metrics)
{
	const double limit = opencl_sysfs_number(readout, hwmon, "temp2_crit") / 1e3;

	return metrics->hot_spot_temperature >= (limit > 0 ? limit : USUAL_HOT_SPOT_LIMIT) - HOT_SPOT_MARGIN;
}

static double read_throttling(opencl_readout *readout, const char *hwmon, const opencl_gpu_metrics *metrics)
{
	static const opencl_throttle reasons[OPENCL_LIMIT_COUNT] = {
		[OPENCL_LIMIT_POWER] = OPENCL_THROTTLE_POWER_CAP,
		[OPENCL_LIMIT_THERMAL] = OPENCL_THROTTLE_THERMAL,
		[OPENCL_LIMIT_HOT_SPOT] = OPENCL_THROTTLE_THERMAL,
		[OPENCL_LIMIT_PROCHOT] = OPENCL_THROTTLE_HARDWARE_SLOWDOWN,
	};
	unsigned bits = 0;
	bool is_known = false;

	for (opencl_amd_limit limit = 0; limit < OPENCL_LIMIT_COUNT; limit++) {
		const double amount = opencl_add_known(
			metrics->is_limited[limit], opencl_readout_rate(readout, limit, metrics->residency[limit]));
		is_known |= !isnan(amount);
		if (amount > 0 && (limit != OPENCL_LIMIT_HOT_SPOT || is_hot_spot_hot(readout, hwmon, metrics))) {
			bits |= 1U << reasons[limit];
		}
	}
	return is_known ? (double) bits : NAN;
}

static void fill(double *figure, double value)
{
	*figure = isnan(*figure) ? value : *figure;
}

static void add_xgmi(opencl_readout *readout, const opencl_gpu_metrics *metrics)
{
	double *figures = readout->gpu.reading.figures;

	figures[OPENCL_FIGURE_LINK_RECEIVE] =
		round(opencl_readout_known_rate(readout, XGMI_READ_COUNTER, metrics->xgmi_bytes_read));
	figures[OPENCL_FIGURE_LINK_TRANSMIT] =
		round(opencl_readout_known_rate(readout, XGMI_WRITE_COUNTER, metrics->xgmi_bytes_written));
	readout->gpu.reading.active_links = 0;
	for (size_t i = 0; i < OPENCL_AMD_MAX_LINKS; i++) {
		const double is_up = metrics->is_xgmi_link_up[i];
		if (is_up <= 1) {
			figures[OPENCL_FIGURE_NVLINKS_TOTAL] = opencl_add_known(figures[OPENCL_FIGURE_NVLINKS_TOTAL], 1);
			figures[OPENCL_FIGURE_NVLINKS_ACTIVE] = opencl_add_known(figures[OPENCL_FIGURE_NVLINKS_ACTIVE], is_up);
			readout->gpu.reading.active_links |= (uint64_t) is_up << i;
		}
	}
}

/* One engine both encodes and decodes, so both figures give its load. */
static void add_metrics(opencl_readout *readout, const char *hwmon, const opencl_gpu_metrics *metrics)
{
	double *figures = readout->gpu.reading.figures;

	fill(&figures[OPENCL_FIGURE_MEMORY_TEMPERATURE], metrics->memory_temperature);
	fill(&figures[OPENCL_FIGURE_MEMORY_UTILIZATION], metrics->memory_utilization);
	figures[OPENCL_FIGURE_DECODER] = opencl_sysfs_number(readout, ".", "vcn_busy_percent") / 100;
	fill(&figures[OPENCL_FIGURE_DECODER], metrics->video_utilization);
	figures[OPENCL_FIGURE_ENCODER] = metrics->has_encoder ? figures[OPENCL_FIGURE_DECODER] : NAN;
	figures[OPENCL_FIGURE_PCIE_REPLAYS] = metrics->pcie_replays;
	fill(&figures[OPENCL_FIGURE_PCIE_REPLAYS], opencl_sysfs_number(readout, ".", "pcie_replay_count"));
	figures[OPENCL_FIGURE_MEMORY_BANDWIDTH] = metrics->memory_bandwidth_utilization;
	figures[OPENCL_FIGURE_ENERGY] = metrics->energy;
	figures[OPENCL_FIGURE_THROTTLE] = read_throttling(readout, hwmon, metrics);
}

/* A guest does not see the board's switch, so its sysfs tells of another link than the slot's. The firmware knows. */
static void correct_link(opencl_readout *readout, const opencl_gpu_metrics *metrics)
{
	double *figures = readout->gpu.reading.figures;
	opencl_fact *hardware = readout->gpu.facts.hardware;

	if (!(metrics->pcie_width > 0 && metrics->pcie_generation > 0) || opencl_has_board_switch(readout)) {
		return;
	}
	if (metrics->pcie_width != figures[OPENCL_FIGURE_PCIE_WIDTH]) {
		hardware[OPENCL_FACT_PCIE_MAX_WIDTH].number = hardware[OPENCL_FACT_PCIE_SLOT_WIDTH].number = NAN;
	}
	figures[OPENCL_FIGURE_PCIE_WIDTH] = metrics->pcie_width;
	figures[OPENCL_FIGURE_PCIE_GENERATION] = metrics->pcie_generation;
}

void opencl_amdgpu_read_figures(opencl_readout *readout)
{
	char hwmon[OPENCL_SUBFOLDER_SIZE];

	opencl_sysfs_hwmon(readout, hwmon);
	readout->error = 0;
	read_sensors(readout, hwmon);
	if (opencl_sysfs_judge(readout) == OPENCL_REASON_DRIVER_ERROR) {
		/* The driver gives the same error for a card that has just fallen asleep. */
		opencl_finish_with_link(readout);
		if (opencl_readout_locate(readout) == OPENCL_REASON_SUSPENDED) {
			readout->gpu.reading.reason = OPENCL_REASON_SUSPENDED;
		}
		return;
	}

	const opencl_gpu_metrics metrics = opencl_amdgpu_read_metrics(readout);
	read_limit_and_memory(readout, hwmon);
	add_metrics(readout, hwmon, &metrics);
	add_xgmi(readout, &metrics);
	opencl_amdgpu_read_errors(readout);
	opencl_amdgpu_read_partition_figures(readout, &metrics);
	opencl_finish_with_link(readout);
	correct_link(readout, &metrics);
}
