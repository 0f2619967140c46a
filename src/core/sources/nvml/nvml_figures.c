/* A card's live figures, from NVML. */
#include "src/core/sources/nvml/nvml.h"

#include <math.h>

static void ask_utilization(nvml_query *query, double *figures)
{
	nvml_utilization rates = {~0U, ~0U};

	if (OPENCL_NVML_ASK(query, utilization, &rates)) {
		figures[OPENCL_FIGURE_UTILIZATION] = rates.gpu / 100.0;
		figures[OPENCL_FIGURE_MEMORY_UTILIZATION] = rates.memory / 100.0;
	}
}

static double ask_temperature(nvml_query *query)
{
	nvml_temperature answer = {
		NVML_STRUCT_VERSION(nvml_temperature, 1U), NVML_TEMPERATURE_GPU, NVML_VALUE_NOT_AVAILABLE};

	if (OPENCL_NVML_ASK(query, temperature, &answer)) {
		return answer.celsius == NVML_VALUE_NOT_AVAILABLE ? NAN : (double) answer.celsius;
	}
	return opencl_nvml_kind(query, opencl_nvml.old_temperature, NVML_TEMPERATURE_GPU);
}

static double ask_memory_temperature(nvml_query *query)
{
	return opencl_nvml_field(query, NVML_FI_DEV_MEMORY_TEMP, 0);
}

/* The percentage is of the fastest speed that the vendor finds quiet enough, and a hot card goes somewhat past it. */
static double ask_fan(nvml_query *query)
{
	const double percent = opencl_nvml_number(query, opencl_nvml.fan);

	return percent > 100 && percent <= 150 ? 1 : percent / 100;
}

static double ask_wide(nvml_query *query, int (*get)(nvml_device, unsigned long long *))
{
	unsigned long long value = ~0ULL;

	return opencl_nvml_got(query, get ? get(query->device, &value) : NVML_ERROR_NOT_SUPPORTED) ? (double) value : NAN;
}

static double ask_energy(nvml_query *query)
{
	return ask_wide(query, opencl_nvml.energy) / 1e3;
}

static double ask_ecc_errors(nvml_query *query, int kind)
{
	unsigned long long count = ~0ULL;

	return OPENCL_NVML_ASK(query, ecc_errors, kind, NVML_VOLATILE_ECC, &count) ? (double) count : NAN;
}

static double ask_throttling(nvml_query *query)
{
	/* These stand in the order of NVML's bits, from bit 1 on. Bit 0 means idle. */
	static const opencl_throttle meanings[] = {OPENCL_THROTTLE_APPLICATION_CLOCKS, OPENCL_THROTTLE_POWER_CAP,
		OPENCL_THROTTLE_HARDWARE_SLOWDOWN, OPENCL_THROTTLE_SYNC_BOOST, OPENCL_THROTTLE_THERMAL, OPENCL_THROTTLE_THERMAL,
		OPENCL_THROTTLE_POWER_BRAKE, OPENCL_THROTTLE_DISPLAY_CLOCKS};
	const double bits = ask_wide(query, opencl_nvml.clock_reasons);
	unsigned reasons = 0;

	if (!(bits <= UINT16_MAX)) {
		return NAN;
	}
	for (size_t i = 0; i < OPENCL_COUNT(meanings); i++) {
		reasons |= ((unsigned) bits >> (i + 1) & 1) << meanings[i];
	}
	return reasons;
}

static void read_power(nvml_query *query, opencl_reading *reading)
{
	unsigned highest = 0;

	reading->figures[OPENCL_FIGURE_POWER] = opencl_nvml_number(query, opencl_nvml.power) / 1e3;
	reading->figures[OPENCL_FIGURE_POWER_LIMIT] = opencl_nvml_number(query, opencl_nvml.power_limit) / 1e3;
	/* Many laptops tell no limit in force, but the highest that could be set still shows a wrong reading. */
	if (isnan(reading->figures[OPENCL_FIGURE_POWER_LIMIT]) &&
		opencl_nvml_pair(query, opencl_nvml.power_range, &highest) >= 0 && highest > 0) {
		reading->critical_power = highest / 1e3;
	}
}

static double ask_compute_mode(nvml_query *query)
{
	/* These stand at NVML's numbers. Its mode 1, which was exclusive to a thread, is no longer offered. */
	static const opencl_compute_mode modes[] = {OPENCL_COMPUTE_MODE_DEFAULT, OPENCL_COMPUTE_MODE_EXCLUSIVE,
		OPENCL_COMPUTE_MODE_PROHIBITED, OPENCL_COMPUTE_MODE_EXCLUSIVE};
	const double mode = opencl_nvml_number(query, opencl_nvml.compute_mode);

	return mode <= 3 ? (double) modes[(size_t) mode] : NAN;
}

/* Ada and later cards tell their limit in margins. The first is to whichever threshold is nearest, which can be the
 * memory's or a GeForce's target temperature. So they give the least that the limit can be. */
static void read_temperature_limit(nvml_device device, opencl_gpu *gpu)
{
	nvml_query query = {.device = device};
	nvml_margin margin = {NVML_STRUCT_VERSION(nvml_margin, 1U), 0};

	if (OPENCL_NVML_ASK(&query, margin, &margin)) {
		const double least = gpu->reading.figures[OPENCL_FIGURE_TEMPERATURE] + margin.celsius -
			opencl_nvml_field(&query, NVML_FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT, 0);
		opencl_fact_set_number(&gpu->facts, OPENCL_FACT_TEMPERATURE_LIMIT,
			fmax(least, gpu->facts.hardware[OPENCL_FACT_TEMPERATURE_LIMIT].number));
	}
}

static void read_gpm(opencl_readout *readout)
{
	nvml_gpm *gpm = &opencl_nvml_card(readout)->gpm;

	if (opencl_nvml_is_unsupported(readout, OPENCL_FIGURE_COMPUTE_UNITS) ||
		!opencl_nvml_sample_gpm(readout, gpm, NVML_WHOLE_CARD, true)) {
		opencl_nvml_set_unsupported(readout, OPENCL_FIGURE_COMPUTE_UNITS);
	}
	opencl_nvml_gpm_figures(gpm, readout->gpu.reading.figures);
}

void opencl_nvml_read_figures(nvml_query *query, opencl_readout *readout)
{
	double *figures = readout->gpu.reading.figures;
	const nvml_memory memory = opencl_nvml_memory(query);
	unsigned period;

	figures[OPENCL_FIGURE_MEMORY_TOTAL] = memory.total;
	figures[OPENCL_FIGURE_MEMORY_USED] = memory.used;
	figures[OPENCL_FIGURE_MEMORY_FREE] = memory.free;
	ask_utilization(query, figures);
	figures[OPENCL_FIGURE_TEMPERATURE] = ask_temperature(query);
	read_power(query, &readout->gpu.reading);
	figures[OPENCL_FIGURE_CLOCK] = opencl_nvml_kind(query, opencl_nvml.clock, NVML_CLOCK_GRAPHICS) * 1e6;
	figures[OPENCL_FIGURE_MEMORY_CLOCK] = opencl_nvml_kind(query, opencl_nvml.clock, NVML_CLOCK_MEM) * 1e6;
	figures[OPENCL_FIGURE_ENCODER] = opencl_nvml_pair(query, opencl_nvml.encoder, &period) / 100;
	figures[OPENCL_FIGURE_DECODER] = opencl_nvml_pair(query, opencl_nvml.decoder, &period) / 100;
	figures[OPENCL_FIGURE_THROTTLE] = ask_throttling(query);
	figures[OPENCL_FIGURE_ECC_ERRORS] = ask_ecc_errors(query, NVML_MEMORY_ERROR_TYPE_UNCORRECTED);
	figures[OPENCL_FIGURE_ECC_CORRECTED] = ask_ecc_errors(query, NVML_MEMORY_ERROR_TYPE_CORRECTED);
	opencl_nvml_read_optional(query, readout, OPENCL_FIGURE_FAN, true, ask_fan);
	opencl_nvml_read_optional(query, readout, OPENCL_FIGURE_MEMORY_TEMPERATURE, true, ask_memory_temperature);
	opencl_nvml_read_optional(query, readout, OPENCL_FIGURE_COMPUTE_MODE, true, ask_compute_mode);
	opencl_nvml_read_optional(query, readout, OPENCL_FIGURE_ENERGY, readout->reads_costly, ask_energy);
	if (readout->reads_facts) {
		read_temperature_limit(query->device, &readout->gpu);
	}
	/* Under MIG the samples are the instances'. */
	if (!opencl_fact_is_known(&readout->gpu.facts, OPENCL_FACT_PARTITION_MODE)) {
		read_gpm(readout);
	}
}
