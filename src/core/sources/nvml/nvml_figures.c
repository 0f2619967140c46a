/* A card's live figures, from NVML. */
#include "src/core/sources/nvml/nvml.h"

#include <math.h>

static void ask_utilization(nvml_query *query, double *figures)
{
	nvml_utilization rates = {~0U, ~0U};

	if (opencl_nvml.utilization && opencl_nvml_got(query, opencl_nvml.utilization(query->device, &rates))) {
		figures[OPENCL_FIGURE_UTILIZATION] = rates.gpu / 100.0;
		figures[OPENCL_FIGURE_MEMORY_UTILIZATION] = rates.memory / 100.0;
	}
}

static double ask_temperature(nvml_query *query)
{
	nvml_temperature answer = {
		NVML_STRUCT_VERSION(nvml_temperature, 1U), NVML_TEMPERATURE_GPU, NVML_VALUE_NOT_AVAILABLE};

	if (opencl_nvml.temperature && opencl_nvml_got(query, opencl_nvml.temperature(query->device, &answer))) {
		return answer.celsius == NVML_VALUE_NOT_AVAILABLE ? NAN : (double) answer.celsius;
	}
	return opencl_nvml_kind(query, opencl_nvml.old_temperature, NVML_TEMPERATURE_GPU);
}

static double ask_memory_temperature(nvml_query *query)
{
	nvml_field field = {.id = NVML_FI_DEV_MEMORY_TEMP, .error = NVML_ERROR_NOT_SUPPORTED};
	const int error = opencl_nvml.fields ? opencl_nvml.fields(query->device, 1, &field) : NVML_ERROR_NOT_SUPPORTED;

	return opencl_nvml_got(query, error ? error : field.error) && field.type == NVML_VALUE_TYPE_UNSIGNED_INT
		? (double) field.value.number
		: NAN;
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

static double ask_pcie_replays(nvml_query *query)
{
	return opencl_nvml_number(query, opencl_nvml.pcie_replays);
}

static double ask_ecc_errors(nvml_query *query, int kind)
{
	unsigned long long count = ~0ULL;

	return opencl_nvml.ecc_errors &&
			opencl_nvml_got(query, opencl_nvml.ecc_errors(query->device, kind, NVML_VOLATILE_ECC, &count))
		? (double) count
		: NAN;
}

/* Cards from Ampere on remap rows, and older ones retire pages. */
static double ask_memory_repair(nvml_query *query)
{
	unsigned corrected, uncorrected, pending = ~0U, failed = ~0U;

	if (opencl_nvml.remapped_rows &&
		opencl_nvml_got(query, opencl_nvml.remapped_rows(query->device, &corrected, &uncorrected, &pending, &failed))) {
		return pending > 1 || failed > 1 ? NAN : failed ? OPENCL_REPAIR_FAILED : (double) pending;
	}
	const double retiring = opencl_nvml_number(query, opencl_nvml.retirement_pending);
	return retiring == 1 ? OPENCL_REPAIR_PENDING : retiring == 0 ? OPENCL_REPAIR_NONE : NAN;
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

static bool is_unsupported(const opencl_sensor *sensor, opencl_figure_id id)
{
	return sensor->gpu.reading.unsupported >> id & 1;
}

/* NVML takes longer to say that it lacks a figure than to give most, so its denial is remembered. */
static void ask_optional(nvml_query *query, opencl_sensor *sensor, opencl_figure_id id, double (*ask)(nvml_query *))
{
	if (!is_unsupported(sensor, id)) {
		sensor->gpu.reading.figures[id] = ask(query);
		sensor->gpu.reading.unsupported |= (uint64_t) (query->error == NVML_ERROR_NOT_SUPPORTED && query->answers)
			<< id;
	}
}

static unsigned count_bits(uint64_t bits)
{
	unsigned count = 0;

	for (; bits; bits &= bits - 1) {
		count++;
	}
	return count;
}

static void ask_links(nvml_query *query, opencl_sensor *sensor)
{
	opencl_reading *reading = &sensor->gpu.reading;
	nvml_query links = {.device = query->device};
	uint64_t present = 0, active = 0;

	for (int link = 0; link < NVML_NVLINK_MAX_LINKS && !is_unsupported(sensor, OPENCL_FIGURE_NVLINKS_TOTAL); link++) {
		const double state = opencl_nvml_kind(&links, opencl_nvml.link_state, link);
		present |= (uint64_t) (state <= 1) << link;
		active |= (uint64_t) (state == 1) << link;
		if (links.error == NVML_ERROR_INVALID_ARGUMENT || links.error == NVML_ERROR_FUNCTION_NOT_FOUND) {
			break;
		}
		/* A link that could not be asked is not known to be down. */
		if (links.error != NVML_SUCCESS && links.error != NVML_ERROR_NOT_SUPPORTED) {
			return;
		}
	}
	if (!(present | reading->links_seen)) {
		reading->unsupported |= (uint64_t) (query->answers > 0) << OPENCL_FIGURE_NVLINKS_TOTAL;
		return;
	}
	reading->figures[OPENCL_FIGURE_NVLINKS_TOTAL] = count_bits(present | reading->links_seen);
	reading->figures[OPENCL_FIGURE_NVLINKS_ACTIVE] = count_bits(active);
	reading->active_links = active;
	if (sensor->is_monitored) {
		reading->links_seen |= active;
		reading->figures[OPENCL_FIGURE_NVLINKS_DOWN] = count_bits(reading->links_seen & ~active);
	}
}

/* Each of these is a call to the card's firmware, which takes from half a millisecond to several. */
static void ask_costly(nvml_query *query, opencl_sensor *sensor)
{
	static const opencl_figure_id costly[] = {OPENCL_FIGURE_ENERGY, OPENCL_FIGURE_PCIE_REPLAYS,
		OPENCL_FIGURE_MEMORY_REPAIR, OPENCL_FIGURE_NVLINKS_TOTAL, OPENCL_FIGURE_NVLINKS_ACTIVE,
		OPENCL_FIGURE_NVLINKS_DOWN};

	if (!sensor->reads_costly) {
		for (size_t i = 0; i < OPENCL_COUNT(costly); i++) {
			opencl_sensor_keep(sensor, costly[i]);
		}
		return;
	}
	ask_optional(query, sensor, OPENCL_FIGURE_ENERGY, ask_energy);
	ask_optional(query, sensor, OPENCL_FIGURE_PCIE_REPLAYS, ask_pcie_replays);
	ask_optional(query, sensor, OPENCL_FIGURE_MEMORY_REPAIR, ask_memory_repair);
	ask_links(query, sensor);
}

void opencl_nvml_read_figures(opencl_sensor *sensor)
{
	nvml_query query = {.device = sensor->handle, .trouble = OPENCL_REASON_NO_SENSORS};
	double *figures = sensor->gpu.reading.figures;
	const nvml_memory memory = opencl_nvml_memory(&query);
	unsigned period;

	figures[OPENCL_FIGURE_MEMORY_TOTAL] = memory.total;
	figures[OPENCL_FIGURE_MEMORY_USED] = memory.used;
	figures[OPENCL_FIGURE_MEMORY_FREE] = memory.free;
	ask_utilization(&query, figures);
	figures[OPENCL_FIGURE_TEMPERATURE] = ask_temperature(&query);
	figures[OPENCL_FIGURE_POWER] = opencl_nvml_number(&query, opencl_nvml.power) / 1e3;
	figures[OPENCL_FIGURE_POWER_LIMIT] = opencl_nvml_number(&query, opencl_nvml.power_limit) / 1e3;
	figures[OPENCL_FIGURE_CLOCK] = opencl_nvml_kind(&query, opencl_nvml.clock, NVML_CLOCK_GRAPHICS) * 1e6;
	figures[OPENCL_FIGURE_MEMORY_CLOCK] = opencl_nvml_kind(&query, opencl_nvml.clock, NVML_CLOCK_MEM) * 1e6;
	figures[OPENCL_FIGURE_ENCODER] = opencl_nvml_pair(&query, opencl_nvml.encoder, &period) / 100;
	figures[OPENCL_FIGURE_DECODER] = opencl_nvml_pair(&query, opencl_nvml.decoder, &period) / 100;
	figures[OPENCL_FIGURE_PCIE_GENERATION] = opencl_nvml_number(&query, opencl_nvml.pcie_generation);
	figures[OPENCL_FIGURE_PCIE_WIDTH] = opencl_nvml_number(&query, opencl_nvml.pcie_width);
	figures[OPENCL_FIGURE_THROTTLE] = ask_throttling(&query);
	figures[OPENCL_FIGURE_ECC_ERRORS] = ask_ecc_errors(&query, NVML_MEMORY_ERROR_TYPE_UNCORRECTED);
	figures[OPENCL_FIGURE_ECC_CORRECTED] = ask_ecc_errors(&query, NVML_MEMORY_ERROR_TYPE_CORRECTED);
	ask_optional(&query, sensor, OPENCL_FIGURE_FAN, ask_fan);
	ask_optional(&query, sensor, OPENCL_FIGURE_MEMORY_TEMPERATURE, ask_memory_temperature);
	ask_costly(&query, sensor);

	/* A healthy card can have one broken sensor, but not more of them than sound ones. */
	if (query.answers <= query.driver_errors || opencl_state_of(query.trouble) == OPENCL_STATE_LOST) {
		sensor->gpu.reading.reason = query.trouble;
	}
}
