/* A card's PCIe link and its NVLinks: their state, their errors and their traffic. */
#include "src/core/sources/nvml/nvml.h"

#include <math.h>

#define ALL_LINKS (~0U)

static double ask_pcie_replays(nvml_query *query)
{
	return opencl_nvml_number(query, opencl_nvml.pcie_replays);
}

static void read_pcie(nvml_query *query, opencl_sensor *sensor)
{
	double *figures = sensor->gpu.reading.figures;

	/* A card that NVLink-C2C joins to its CPU only starts over its one PCIe lane, which says nothing of its speed. */
	if (sensor->reads_facts && opencl_nvml_number(query, opencl_nvml.c2c_mode) == 1) {
		opencl_nvml_set_unsupported(sensor, OPENCL_FIGURE_PCIE_WIDTH);
	}
	if (!opencl_nvml_is_unsupported(sensor, OPENCL_FIGURE_PCIE_WIDTH)) {
		figures[OPENCL_FIGURE_PCIE_GENERATION] = opencl_nvml_number(query, opencl_nvml.pcie_generation);
		figures[OPENCL_FIGURE_PCIE_WIDTH] = opencl_nvml_number(query, opencl_nvml.pcie_width);
	}
	opencl_nvml_read_optional(query, sensor, OPENCL_FIGURE_PCIE_REPLAYS, sensor->reads_costly, ask_pcie_replays);
}

static void read_link_states(nvml_device device, opencl_sensor *sensor)
{
	opencl_reading *reading = &sensor->gpu.reading;
	nvml_query query = {.device = device};
	double total = 0, active = 0;
	uint64_t active_links = 0;

	for (int link = 0; link < NVML_NVLINK_MAX_LINKS; link++) {
		const double state = opencl_nvml_kind(&query, opencl_nvml.link_state, link);
		if (query.error == NVML_ERROR_INVALID_ARGUMENT || query.error == NVML_ERROR_FUNCTION_NOT_FOUND) {
			break;
		}
		/* A link that could not be asked is not known to be down. */
		if (query.error != NVML_SUCCESS && query.error != NVML_ERROR_NOT_SUPPORTED) {
			return;
		}
		total += state <= 1;
		active += state == 1;
		active_links |= (uint64_t) (state == 1) << link;
	}
	/* A link that has gone down can answer as one that was never there. */
	total = fmax(total, sensor->earlier.figures[OPENCL_FIGURE_NVLINKS_TOTAL]);
	if (total == 0) {
		opencl_nvml_set_unsupported(sensor, OPENCL_FIGURE_NVLINKS_TOTAL);
		return;
	}
	reading->figures[OPENCL_FIGURE_NVLINKS_TOTAL] = total;
	reading->figures[OPENCL_FIGURE_NVLINKS_ACTIVE] = active;
	reading->active_links = active_links;
}

/* Each generation has its own counters of replays and recoveries: for each link on Blackwell and Hopper, and for the
 * whole card before. Single CRC errors are left out, since healthy links have them. */
static double ask_link_errors(nvml_device device, uint64_t links)
{
	static const unsigned counters[][2] = {
		{NVML_FI_DEV_NVLINK_ERROR_DL_REPLAY, NVML_FI_DEV_NVLINK_ERROR_DL_RECOVERY},
		{NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS, 0},
	};
	nvml_query query = {.device = device};
	double sum = opencl_nvml_field(&query, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL, 0);

	sum += opencl_nvml_field(&query, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL, 0);
	for (size_t i = 0; i < OPENCL_COUNT(counters) && isnan(sum); i++) {
		sum = 0;
		for (unsigned link = 0; link < NVML_NVLINK_MAX_LINKS && !isnan(sum); link++) {
			for (size_t j = 0; j < 2 && counters[i][j] && links >> link & 1; j++) {
				sum += opencl_nvml_field(&query, counters[i][j], link);
			}
		}
	}
	return sum;
}

/* For a card without GPM. The figure's id is also the counter's key. */
static void read_traffic(opencl_sensor *sensor, opencl_figure_id id, unsigned field, unsigned scope, double unit)
{
	nvml_query query = {.device = sensor->handle};

	if (isnan(sensor->gpu.reading.figures[id]) && !opencl_nvml_is_unsupported(sensor, id)) {
		const double count = opencl_nvml_field(&query, field, scope);
		sensor->gpu.reading.figures[id] = opencl_sensor_known_rate(sensor, id, count) * unit;
		if (query.error == NVML_ERROR_NOT_SUPPORTED) {
			opencl_nvml_set_unsupported(sensor, id);
		}
	}
}

void opencl_nvml_read_links(nvml_query *query, opencl_sensor *sensor)
{
	opencl_reading *reading = &sensor->gpu.reading;

	read_pcie(query, sensor);
	read_traffic(sensor, OPENCL_FIGURE_PCIE_RECEIVE, NVML_FI_DEV_PCIE_COUNT_RX_BYTES, 0, 1);
	read_traffic(sensor, OPENCL_FIGURE_PCIE_TRANSMIT, NVML_FI_DEV_PCIE_COUNT_TX_BYTES, 0, 1);
	if (!sensor->reads_costly) {
		opencl_sensor_keep(sensor, OPENCL_FIGURE_NVLINKS_TOTAL);
		opencl_sensor_keep(sensor, OPENCL_FIGURE_NVLINKS_ACTIVE);
		opencl_sensor_keep(sensor, OPENCL_FIGURE_LINK_ERRORS);
	} else if (query->answers && !opencl_nvml_is_unsupported(sensor, OPENCL_FIGURE_NVLINKS_TOTAL)) {
		read_link_states(query->device, sensor);
		if (reading->figures[OPENCL_FIGURE_NVLINKS_ACTIVE] > 0) {
			reading->figures[OPENCL_FIGURE_LINK_ERRORS] = ask_link_errors(query->device, reading->active_links);
		}
	}
	if (reading->figures[OPENCL_FIGURE_NVLINKS_ACTIVE] > 0) {
		read_traffic(sensor, OPENCL_FIGURE_LINK_RECEIVE, NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_RX, ALL_LINKS, 1024);
		read_traffic(sensor, OPENCL_FIGURE_LINK_TRANSMIT, NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_TX, ALL_LINKS, 1024);
	}
}
