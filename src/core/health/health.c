/* Every comparison with an unknown figure, which is NAN, is false. So nothing is held against a card on a guess. */
#include "src/core/health/health.h"

#include <math.h>

/* In °C: how near to its own limit a card is hot, and from where on one that gives no limit is. */
#define HOT_MARGIN 5.0
#define HOT_WITHOUT_LIMIT 85.0

/* An idle card may narrow its link to save power, so the link counts only from this load on. */
#define BUSY 0.5

#define XID_SECONDS (24 * 3600.0)

/* clang-format off */
const opencl_check opencl_checks[OPENCL_CHECK_COUNT] = {
#define CHECK(id, code, severity) {code, OPENCL_SEVERITY_##severity},
#include "src/core/health/checks.def"
#undef CHECK
};
/* clang-format on */

double opencl_hot_temperature(const opencl_gpu *gpu)
{
	const double limit = gpu->facts.hardware[OPENCL_FACT_TEMPERATURE_LIMIT].number;

	return isnan(limit) ? HOT_WITHOUT_LIMIT : limit - HOT_MARGIN;
}

double opencl_expected_lanes(const opencl_gpu *gpu)
{
	const double card = gpu->facts.hardware[OPENCL_FACT_PCIE_MAX_WIDTH].number;
	const double slot = gpu->facts.hardware[OPENCL_FACT_PCIE_SLOT_WIDTH].number;

	return card <= slot ? card : slot < card ? slot : NAN;
}

static void judge_state(const opencl_gpu *gpu, opencl_assignment assigned, bool *applies)
{
	const opencl_reason reason = gpu->reading.reason;
	const opencl_state state = opencl_state_of(reason);
	const bool is_anothers = assigned == OPENCL_ASSIGNED_NO;

	applies[OPENCL_CHECK_LOST] = state == OPENCL_STATE_LOST;
	applies[OPENCL_CHECK_UNRESPONSIVE] = state == OPENCL_STATE_UNRESPONSIVE;
	applies[OPENCL_CHECK_LIBRARY_MISMATCH] = reason == OPENCL_REASON_NVML_MISMATCH;
	applies[OPENCL_CHECK_DENIED] = state == OPENCL_STATE_DENIED && !is_anothers;
	applies[OPENCL_CHECK_ASLEEP] = state == OPENCL_STATE_ASLEEP;
	applies[OPENCL_CHECK_PASSED_THROUGH] = reason == OPENCL_REASON_PASSED_THROUGH;
	applies[OPENCL_CHECK_NOT_ASSIGNED] = is_anothers && reason != OPENCL_REASON_PASSED_THROUGH;
	applies[OPENCL_CHECK_NO_SENSORS] = state == OPENCL_STATE_UNSUPPORTED && !is_anothers &&
		reason != OPENCL_REASON_NVML_MISMATCH && reason != OPENCL_REASON_PASSED_THROUGH;
	applies[OPENCL_CHECK_PERSISTENCE_OFF] =
		gpu->reading.starts_slowly && gpu->facts.hardware[OPENCL_FACT_PERSISTENCE_MODE].number == 0;
	applies[OPENCL_CHECK_PROCESSES_UNREADABLE] = gpu->listing == OPENCL_PROCESSES_FAILED;
	applies[OPENCL_CHECK_TOO_MANY_PROCESSES] = gpu->listing == OPENCL_PROCESSES_TOO_MANY;
}

static void judge_figures(const opencl_gpu *gpu, bool *applies)
{
	const double *figures = gpu->reading.figures, xids_count_from = gpu->reading.sampled_at - XID_SECONDS;
	const unsigned throttles = figures[OPENCL_FIGURE_THROTTLE] > 0 ? (unsigned) figures[OPENCL_FIGURE_THROTTLE] : 0;

	applies[OPENCL_CHECK_ECC_UNCORRECTED] = figures[OPENCL_FIGURE_ECC_ERRORS] > 0;
	applies[OPENCL_CHECK_REPAIR_FAILED] = figures[OPENCL_FIGURE_MEMORY_REPAIR] == OPENCL_REPAIR_FAILED;
	applies[OPENCL_CHECK_REPAIR_PENDING] = figures[OPENCL_FIGURE_MEMORY_REPAIR] == OPENCL_REPAIR_PENDING;
	applies[OPENCL_CHECK_HOT] = figures[OPENCL_FIGURE_TEMPERATURE] >= opencl_hot_temperature(gpu);
	applies[OPENCL_CHECK_THROTTLED] = throttles & OPENCL_HARMFUL_THROTTLES;
	applies[OPENCL_CHECK_POWER_CAPPED] = throttles & 1U << OPENCL_THROTTLE_POWER_CAP;
	applies[OPENCL_CHECK_NARROW_LINK] =
		figures[OPENCL_FIGURE_UTILIZATION] >= BUSY && figures[OPENCL_FIGURE_PCIE_WIDTH] < opencl_expected_lanes(gpu);
	applies[OPENCL_CHECK_NVLINK_DOWN] = figures[OPENCL_FIGURE_NVLINKS_DOWN] > 0;
	applies[OPENCL_CHECK_HARDWARE_XID] = figures[OPENCL_FIGURE_HARDWARE_XID_AT] > xids_count_from;
	applies[OPENCL_CHECK_PROGRAM_XID] = figures[OPENCL_FIGURE_XID_AT] > xids_count_from &&
		figures[OPENCL_FIGURE_XID] != figures[OPENCL_FIGURE_HARDWARE_XID];
}

opencl_verdict opencl_judge(const opencl_gpu *gpu, opencl_assignment assigned)
{
	opencl_verdict verdict = {.health = gpu->reading.reason ? OPENCL_HEALTH_UNKNOWN : OPENCL_HEALTH_OK};

	judge_state(gpu, assigned, verdict.applies);
	judge_figures(gpu, verdict.applies);
	for (size_t i = 0; i < OPENCL_CHECK_COUNT && verdict.health != OPENCL_HEALTH_CRITICAL; i++) {
		if (verdict.applies[i] && opencl_checks[i].severity != OPENCL_SEVERITY_INFO) {
			verdict.health =
				opencl_checks[i].severity == OPENCL_SEVERITY_ERROR ? OPENCL_HEALTH_CRITICAL : OPENCL_HEALTH_WARNING;
		}
	}
	return verdict;
}
