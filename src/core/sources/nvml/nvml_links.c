/* A card's PCIe link and its NVLinks: their state, their errors and their traffic. */
#include "src/core/sources/nvml/nvml.h"

#include <math.h>

#define ALL_LINKS (~0U)

/* In seconds: how long PCIe traffic is watched, and how soon 16 lanes of generation 5 can move 4 GiB. */
#define PCIE_WINDOW 0.02
#define PCIE_WRAP_SECONDS 0.067

static double ask_pcie_replays(nvml_query *query)
{
	return opencl_nvml_number(query, opencl_nvml.pcie_replays);
}

static void read_pcie(nvml_query *query, opencl_readout *readout)
{
	double *figures = readout->gpu.reading.figures;

	/* A card that NVLink-C2C joins to its CPU only starts over its one PCIe lane, which says nothing of its speed. */
	if (readout->reads_facts && opencl_nvml_number(query, opencl_nvml.c2c_mode) == 1) {
		opencl_nvml_set_unsupported(readout, OPENCL_FIGURE_PCIE_WIDTH);
	}
	if (!opencl_nvml_is_unsupported(readout, OPENCL_FIGURE_PCIE_WIDTH)) {
		figures[OPENCL_FIGURE_PCIE_GENERATION] = opencl_nvml_number(query, opencl_nvml.pcie_generation);
		figures[OPENCL_FIGURE_PCIE_WIDTH] = opencl_nvml_number(query, opencl_nvml.pcie_width);
	}
	opencl_nvml_read_optional(query, readout, OPENCL_FIGURE_PCIE_REPLAYS, readout->reads_costly, ask_pcie_replays);
}

static void read_link_states(nvml_device device, opencl_readout *readout)
{
	opencl_reading *reading = &readout->gpu.reading;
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
	total = fmax(total, readout->earlier.figures[OPENCL_FIGURE_NVLINKS_TOTAL]);
	if (total == 0) {
		opencl_nvml_set_unsupported(readout, OPENCL_FIGURE_NVLINKS_TOTAL);
		return;
	}
	reading->figures[OPENCL_FIGURE_NVLINKS_TOTAL] = total;
	reading->figures[OPENCL_FIGURE_NVLINKS_ACTIVE] = active;
	reading->active_links = active_links;
}

static double sum_over_links(nvml_query *query, uint64_t links, unsigned id)
{
	nvml_field fields[NVML_NVLINK_MAX_LINKS] = {0};
	int count = 0;

	for (unsigned link = 0; link < NVML_NVLINK_MAX_LINKS; link++) {
		if (links >> link & 1) {
			fields[count++] = (nvml_field){.id = id, .scope = link};
		}
	}
	return opencl_nvml_field_sum(query, fields, count);
}

/* Hopper, Blackwell and the cards before each count replays and recoveries in their own fields. Single CRC errors are
 * left out, since healthy links have them. */
static double ask_link_errors(nvml_device device, uint64_t links)
{
	nvml_query query = {.device = device};
	nvml_field totals[] = {
		{.id = NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL}, {.id = NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL}};
	const double replays = sum_over_links(&query, links, NVML_FI_DEV_NVLINK_ERROR_DL_REPLAY);

	if (!isnan(replays)) {
		return replays + sum_over_links(&query, links, NVML_FI_DEV_NVLINK_ERROR_DL_RECOVERY);
	}
	const double recoveries = sum_over_links(&query, links, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS);
	return isnan(recoveries) ? opencl_nvml_field_sum(&query, totals, OPENCL_COUNT(totals)) : recoveries;
}

/* A counter that GPM has not made needless, or NAN. */
static double ask_traffic(opencl_readout *readout, opencl_figure_id id, unsigned field, unsigned scope)
{
	nvml_query query = {.device = readout->handle};

	if (!isnan(readout->gpu.reading.figures[id]) || opencl_nvml_is_unsupported(readout, id)) {
		return NAN;
	}
	const double count = opencl_nvml_field(&query, field, scope);
	if (query.error == NVML_ERROR_NOT_SUPPORTED) {
		opencl_nvml_set_unsupported(readout, id);
	}
	return count;
}

/* The driver's PCIe counters have 32 bits, which a busy link runs through many times between two reads of the card. So
 * a second look follows after 20 ms, as in nvidia-smi. */
static void read_pcie_traffic(opencl_readout *readout)
{
	static const opencl_figure_id ids[] = {OPENCL_FIGURE_PCIE_RECEIVE, OPENCL_FIGURE_PCIE_TRANSMIT};
	static const unsigned fields[] = {NVML_FI_DEV_PCIE_COUNT_RX_BYTES, NVML_FI_DEV_PCIE_COUNT_TX_BYTES};
	double counts[2], read_at[2];

	for (size_t i = 0; i < 2; i++) {
		counts[i] = ask_traffic(readout, ids[i], fields[i], 0);
		read_at[i] = opencl_now();
	}
	if (isnan(counts[0] + counts[1])) {
		return;
	}
	opencl_sleep(PCIE_WINDOW);
	for (size_t i = 0; i < 2; i++) {
		const double growth = ask_traffic(readout, ids[i], fields[i], 0) - counts[i], span = opencl_now() - read_at[i];
		if (span < PCIE_WRAP_SECONDS) {
			readout->gpu.reading.figures[ids[i]] = (growth < 0 ? growth + 0x1p32 : growth) / span;
		}
	}
}

/* The counter is in KiB, and the figure's id serves as its key. */
static void read_link_traffic(opencl_readout *readout, opencl_figure_id id, unsigned field)
{
	const double count = ask_traffic(readout, id, field, ALL_LINKS);

	if (!isnan(count)) {
		readout->gpu.reading.figures[id] = opencl_readout_known_rate(readout, id, count) * 1024;
	}
}

void opencl_nvml_read_links(nvml_query *query, opencl_readout *readout)
{
	opencl_reading *reading = &readout->gpu.reading;

	read_pcie(query, readout);
	/* A request waits only in the second of two reads, by when GPM may have told the traffic. */
	if (readout->is_monitored || !readout->reads_costly) {
		read_pcie_traffic(readout);
	}
	if (!readout->reads_costly) {
		opencl_readout_keep(readout, OPENCL_FIGURE_NVLINKS_TOTAL);
		opencl_readout_keep(readout, OPENCL_FIGURE_NVLINKS_ACTIVE);
		opencl_readout_keep(readout, OPENCL_FIGURE_LINK_ERRORS);
	} else if (query->answers && !opencl_nvml_is_unsupported(readout, OPENCL_FIGURE_NVLINKS_TOTAL)) {
		read_link_states(query->device, readout);
		if (reading->figures[OPENCL_FIGURE_NVLINKS_ACTIVE] > 0) {
			reading->figures[OPENCL_FIGURE_LINK_ERRORS] = ask_link_errors(query->device, reading->active_links);
		}
	}
	if (reading->figures[OPENCL_FIGURE_NVLINKS_ACTIVE] > 0) {
		read_link_traffic(readout, OPENCL_FIGURE_LINK_RECEIVE, NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_RX);
		read_link_traffic(readout, OPENCL_FIGURE_LINK_TRANSMIT, NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_TX);
	}
}
