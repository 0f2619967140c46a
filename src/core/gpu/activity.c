/* Every comparison with an unknown figure, which is NAN, is false. So no word is given on a guess. */
#include "src/core/gpu/activity.h"

#include <math.h>

/* A card is idle below the first load. The second is a high load, and a high use of the compute units or the memory. */
#define IDLE 0.05
#define HIGH 0.5

/* Shares of a link's speed. Copies from pageable memory reach the first, and pinned ones the second. */
#define HEAVY_TRAFFIC 0.25
#define FULL_TRAFFIC 0.7

/* In bytes a second: four NVLinks, and for a PCIe link that tells no speed, 16 lanes of generation 4. */
#define LINK_SPEED 100e9
#define USUAL_PCIE_SPEED 32e9

/* A word stays while its figure keeps this share of the threshold, and then for this many seconds. */
#define HYSTERESIS 0.8
#define HOLD_SECONDS 2.5

/* Memory is held idle from this size on, which an empty CUDA context or a desktop stays below, under this load. */
#define HELD_BYTES 0x1p30
#define NO_LOAD 0.01

/* The share of its speed that the busiest link uses, in either direction. */
static double traffic(const double *figures)
{
	/* From generation 3 on, a lane moves 1 GB/s and doubles that with each. The two before come out the same. */
	const double speed = exp2(figures[OPENCL_FIGURE_PCIE_GENERATION] - 3) * 1e9 * figures[OPENCL_FIGURE_PCIE_WIDTH];
	const double pcie = fmax(figures[OPENCL_FIGURE_PCIE_RECEIVE], figures[OPENCL_FIGURE_PCIE_TRANSMIT]);
	const double links = fmax(figures[OPENCL_FIGURE_LINK_RECEIVE], figures[OPENCL_FIGURE_LINK_TRANSMIT]);

	return fmax(pcie / (isnan(speed) ? USUAL_PCIE_SPEED : speed), links / LINK_SPEED);
}

/* A driver's load leaves out the video engines. */
static double highest_load(const double *figures)
{
	const double load = figures[OPENCL_FIGURE_UTILIZATION];

	return isnan(load) ? NAN : fmax(load, fmax(figures[OPENCL_FIGURE_ENCODER], figures[OPENCL_FIGURE_DECODER]));
}

static double word_for(const double *figures, double present)
{
	const double load = figures[OPENCL_FIGURE_UTILIZATION], units = figures[OPENCL_FIGURE_COMPUTE_UNITS];
	const double bandwidth = figures[OPENCL_FIGURE_MEMORY_BANDWIDTH], links = traffic(figures);

#define REACHES(word, value, threshold) ((value) >= (threshold) * (present == OPENCL_ACTIVITY_##word ? HYSTERESIS : 1))
	if (REACHES(MEMORY, bandwidth, HIGH) && !(figures[OPENCL_FIGURE_TENSOR] > bandwidth)) {
		return OPENCL_ACTIVITY_MEMORY;
	}
	/* Compute units that wait for memory count as busy too, so they tell nothing without the bandwidth. */
	if (REACHES(COMPUTE, units, HIGH) && !isnan(bandwidth)) {
		return OPENCL_ACTIVITY_COMPUTE;
	}
	if (REACHES(TRANSFER, links, fmin(units, load) < HIGH ? HEAVY_TRAFFIC : FULL_TRAFFIC)) {
		return OPENCL_ACTIVITY_TRANSFER;
	}
	if (REACHES(UNDERUSED, load, HIGH) && units < HIGH) {
		return OPENCL_ACTIVITY_UNDERUSED;
	}
#undef REACHES
	return highest_load(figures) < IDLE && !(units >= IDLE) ? OPENCL_ACTIVITY_IDLE : NAN;
}

void opencl_judge_activity(opencl_gpu *gpu, const opencl_reading *earlier, bool is_monitored)
{
	opencl_reading *reading = &gpu->reading;
	double *figures = reading->figures;
	const double present = earlier->figures[OPENCL_FIGURE_ACTIVITY], now = opencl_now();

	opencl_reading_check(reading);
	figures[OPENCL_FIGURE_ACTIVITY] = word_for(figures, present);
	/* A card that has begun to work is never called idle, not even for a moment. */
	const bool may_stay = present > OPENCL_ACTIVITY_IDLE && now - earlier->activity_seen_at < HOLD_SECONDS;
	if (may_stay && figures[OPENCL_FIGURE_ACTIVITY] != present) {
		figures[OPENCL_FIGURE_ACTIVITY] = present;
	} else {
		reading->activity_seen_at = now;
	}

	if (is_monitored && highest_load(figures) < NO_LOAD && figures[OPENCL_FIGURE_ACTIVITY] == OPENCL_ACTIVITY_IDLE &&
		figures[OPENCL_FIGURE_MEMORY_USED] >= HELD_BYTES && !gpu->facts.has_unified_memory) {
		figures[OPENCL_FIGURE_HELD_IDLE_SINCE] =
			fmin(earlier->figures[OPENCL_FIGURE_HELD_IDLE_SINCE], reading->sampled_at);
	}
}
