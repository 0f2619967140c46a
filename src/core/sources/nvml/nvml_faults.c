/* What a card says of its own faults. */
#include "src/core/sources/nvml/nvml.h"

#include <math.h>

/* NVIDIA's limits: the rows that a card remaps after uncorrectable errors, and the pages that an older one retires. */
#define MOST_REMAPPED_ROWS 512
#define MOST_RETIRED_PAGES 64

/* In seconds, as in DCGM. */
#define INFOROM_MAX_AGE 3600.0

static double flag(double answer, opencl_repair meaning)
{
	return answer == 1 ? (double) meaning : answer == 0 ? OPENCL_REPAIR_NONE : NAN;
}

/* Besides rows and pages, recent cards can replace a memory channel or a cluster of cores, and count errors of their
 * caches, which nothing replaces. */
static double ask_other_repairs(nvml_query *query)
{
	nvml_repair_status spares = {NVML_STRUCT_VERSION(nvml_repair_status, 1U), 0, 0};
	nvml_sram_status caches = {.version = NVML_STRUCT_VERSION(nvml_sram_status, 1U)};
	double repair = flag(opencl_nvml_number(query, opencl_nvml.unrepairable_memory), OPENCL_REPAIR_FAILED);

	if (OPENCL_NVML_ASK(query, repair_status, &spares)) {
		repair = fmax(repair, flag(spares.channel_pending | spares.cluster_pending, OPENCL_REPAIR_PENDING));
	}
	if (OPENCL_NVML_ASK(query, sram_status, &caches)) {
		repair = fmax(repair, flag(caches.threshold_exceeded, OPENCL_REPAIR_FAILED));
	}
	return repair;
}

/* Cards from Ampere on remap rows, and older ones retire pages. */
static void read_repairs(nvml_query *query, double *figures)
{
	unsigned corrected, uncorrected = ~0U, pending = ~0U, failed = ~0U;
	double repair, retired, limit;

	if (OPENCL_NVML_ASK(query, remapped_rows, &corrected, &uncorrected, &pending, &failed)) {
		repair = failed == 0 ? flag(pending, OPENCL_REPAIR_PENDING) : flag(failed, OPENCL_REPAIR_FAILED);
		retired = uncorrected;
		limit = MOST_REMAPPED_ROWS;
	} else {
		repair = flag(opencl_nvml_number(query, opencl_nvml.retirement_pending), OPENCL_REPAIR_PENDING);
		retired = opencl_nvml_field_sum(
			query, (nvml_field[]){{.id = NVML_FI_DEV_RETIRED_SBE}, {.id = NVML_FI_DEV_RETIRED_DBE}}, 2);
		limit = MOST_RETIRED_PAGES;
	}
	figures[OPENCL_FIGURE_MEMORY_REPAIR] = fmax(repair, ask_other_repairs(query));
	figures[OPENCL_FIGURE_RETIRED_PAGES] = retired;
	figures[OPENCL_FIGURE_RETIRED_PAGES_LIMIT] = retired <= UINT16_MAX ? limit : NAN;
}

static double ask_recovery_action(nvml_query *query)
{
	const double action = opencl_nvml_field(query, NVML_FI_DEV_GET_GPU_RECOVERY_ACTION, 0);

	return action <= OPENCL_RECOVERY_RECOVER_IMEX ? action : NAN;
}

static double ask_inforom_damage(nvml_query *query)
{
	if (!opencl_nvml.validate_inforom) {
		return NAN;
	}
	opencl_nvml_got(query, opencl_nvml.validate_inforom(query->device));
	return query->error == NVML_ERROR_CORRUPTED_INFOROM ? 1 : query->error == NVML_SUCCESS ? 0 : NAN;
}

/* The check reads the card's flash memory, which on an H100 takes 70 ms: twice as long as all else in a first sample.
 * So it is left to those who have agreed to wait. */
static void read_inforom(nvml_query *query, opencl_readout *readout)
{
	double *checked_at = &opencl_nvml_card(readout)->inforom_checked_at;
	const bool is_due = readout->reads_facts && opencl_readout_is_read_again(readout) &&
		(isnan(readout->earlier.figures[OPENCL_FIGURE_INFOROM_DAMAGED]) ||
			opencl_now() > *checked_at + INFOROM_MAX_AGE);

	opencl_nvml_read_optional(query, readout, OPENCL_FIGURE_INFOROM_DAMAGED, is_due, ask_inforom_damage);
	*checked_at = is_due ? opencl_now() : *checked_at;
}

static bool ask_fabric_info(nvml_query *query, nvml_fabric *fabric)
{
	const unsigned second_size = offsetof(nvml_versioned_fabric, fabric.health_summary);
	const unsigned versions[] = {NVML_STRUCT_VERSION(nvml_versioned_fabric, 3U), second_size | 2U << 24};

	for (size_t i = 0; i < OPENCL_COUNT(versions); i++) {
		nvml_versioned_fabric answer = {.version = versions[i]};
		if (OPENCL_NVML_ASK(query, fabric, &answer)) {
			*fabric = answer.fabric;
			return true;
		}
	}
	return OPENCL_NVML_ASK(query, old_fabric, fabric);
}

static double ask_fabric_state(nvml_query *query)
{
	nvml_fabric fabric = {0};

	if (!ask_fabric_info(query, &fabric) || fabric.state != NVML_GPU_FABRIC_STATE_COMPLETED) {
		return fabric.state == NVML_GPU_FABRIC_STATE_NOT_STARTED || fabric.state == NVML_GPU_FABRIC_STATE_IN_PROGRESS
			? OPENCL_FABRIC_STARTING
			: NAN;
	}
	if (fabric.status == NVML_ERROR_NOT_SUPPORTED) {
		return NAN;
	}
	if (fabric.status != NVML_SUCCESS || fabric.health_summary == NVML_GPU_FABRIC_HEALTH_SUMMARY_UNHEALTHY) {
		return OPENCL_FABRIC_FAILED;
	}
	/* The mask's lowest two bits are 1 for a degraded bandwidth. */
	return fabric.health_summary == NVML_GPU_FABRIC_HEALTH_SUMMARY_LIMITED_CAPACITY || (fabric.health_mask & 3) == 1
		? OPENCL_FABRIC_DEGRADED
		: OPENCL_FABRIC_READY;
}

void opencl_nvml_read_faults(nvml_query *query, opencl_readout *readout)
{
	opencl_nvml_read_optional(query, readout, OPENCL_FIGURE_RECOVERY_ACTION, true, ask_recovery_action);
	/* MIG switches a card's NVLinks off, so it has no fabric to join. */
	if (!opencl_fact_is_known(&readout->gpu.facts, OPENCL_FACT_PARTITION_MODE)) {
		opencl_nvml_read_optional(query, readout, OPENCL_FIGURE_FABRIC_STATE, readout->reads_costly, ask_fabric_state);
	}
	read_inforom(query, readout);
	if (readout->reads_costly) {
		read_repairs(query, readout->gpu.reading.figures);
	} else {
		opencl_readout_keep(readout, OPENCL_FIGURE_MEMORY_REPAIR);
		opencl_readout_keep(readout, OPENCL_FIGURE_RETIRED_PAGES);
		opencl_readout_keep(readout, OPENCL_FIGURE_RETIRED_PAGES_LIMIT);
	}
}
